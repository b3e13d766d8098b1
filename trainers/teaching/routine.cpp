#include "teaching/routine.h"

#include "drills/takeover.h"
#include "games/match_terms.h"
#include "learning/puzzle.h"
#include "replay/setup_text.h"
#include "setup/game_options.h"
#include "setup/text.h"

namespace rightwell {
namespace {

constexpr std::string_view routineSignature = "rightwell-routine";

/// From such as "8 adaptive", "4 positions" or "3 examples short".
RoutineStep stepFrom(std::string_view value) {
    const std::string lower = text::lowered(value);
    auto words = text::split(lower, " \t");
    const std::size_t count = words.size();
    words.resize(3);
    const std::int64_t minutes = text::toNumber(words[0]).value_or(0);
    const auto habit = std::size_t(std::ranges::find(habitNames, words[2]) - habitNames.begin());
    const bool isNamed = words[2] != "none" && (habit < habitNames.size() ||
                                                std::ranges::count(causeNames, words[2]) > 0);
    RoutineStep step;
    step.minutes = int(minutes);
    step.adapts = count == 2 && words[1] == "adaptive";
    if (count == 2 && words[1] == "positions") {
        step.kind = RoutineStep::Kind::DuePositions;
    } else if (count == 3 && words[1] == "examples" && isNamed) {
        step.kind = RoutineStep::Kind::Examples;
        step.habit = Habit(habit % habitNames.size());
    } else if (words[1] == "lesson" &&
               (count == 2 || (count == 3 && isNamed && habit < habitNames.size()))) {
        step = {.kind = RoutineStep::Kind::Lesson,
                .minutes = step.minutes,
                .habit = Habit(habit % habitNames.size())};
    } else if (words[1] == "puzzles" &&
               (count == 2 ||
                (count == 3 && std::ranges::count(puzzleThemes(), Habit(habit)) > 0))) {
        step = {.kind = RoutineStep::Kind::Puzzles,
                .minutes = step.minutes,
                .habit = Habit(habit % habitNames.size())};
    }
    if (minutes < 1 || minutes > RoutineStep::mostMinutes ||
        (count > 1 && !step.adapts && step.kind == RoutineStep::Kind::Drill))
        throw BadInput(
            {TRANSLATABLE("Rules", "a step is 1 to %1 minutes, perhaps followed by \"adaptive\", "
                                   "\"positions\", \"puzzles\", or \"examples\" or \"lesson\" and "
                                   "a habit; not \"%2\""),
             {RoutineStep::mostMinutes, text::excerpt(value)}});
    return step;
}

std::string nameFrom(std::string_view value) {
    const bool isPlain = std::ranges::none_of(value, [](unsigned char c) { return c < ' '; });
    if (!isPlain || value.size() > Routine::longestName)
        throw BadInput({TRANSLATABLE("Rules", "the name must be at most %1 bytes of UTF-8"),
                        {std::int64_t{Routine::longestName}}});
    return std::string(value);
}

void readRoutineSignature(Lines& lines) {
    const auto first = lines.next();
    const std::string line = text::lowered(first.value_or(""));
    if (first && text::split(line, " \t") != std::vector<std::string_view>{routineSignature, "1"})
        throw BadInput({TRANSLATABLE("Rules", "not a routine that this version can read: those "
                                              "begin \"rightwell-routine 1\"")});
}

/// The lines that follow a drill's step, up to the next step.
Setup readSetupOfStep(Lines& lines) {
    const int stepLine = lines.number();
    const auto next = [&lines]() -> std::optional<KeyLine> {
        const auto line = Lines(lines).next();
        auto keyLine = line ? KeyLine::of(*line) : std::nullopt;
        if (!line || (keyLine && keyLine->key == "step"))
            return std::nullopt;
        lines.next();
        if (!keyLine)
            throw BadInput({TRANSLATABLE("Rules", "expected \"key: value\", not \"%1\""),
                            {text::excerpt(*line)}});
        return keyLine;
    };
    Setup setup = readSetup(lines, next).setup;
    if (!fitsInARoutine(setup))
        throw BadInput(
            {TRANSLATABLE("Rules", "a step cannot be a match, a qualifier or a spot in a game")},
            {}, stepLine);
    return setup;
}

Routine readSteps(Lines& lines) {
    Routine routine;
    while (const auto line = lines.next()) {
        const KeyLine keyLine = KeyLine::of(*line).value_or(KeyLine{});
        if (keyLine.key == "name" && routine.steps.empty()) {
            routine.name = nameFrom(keyLine.value);
            continue;
        }
        if (keyLine.key != "step")
            throw BadInput(
                {TRANSLATABLE("Rules", "expected a line that begins \"step:\", not \"%1\""),
                 {text::excerpt(*line)}});
        if (routine.steps.size() == Routine::mostSteps)
            throw BadInput({TRANSLATABLE("Rules", "a routine has at most %1 steps"),
                            {std::int64_t{Routine::mostSteps}}});
        RoutineStep& step = routine.steps.emplace_back(stepFrom(keyLine.value));
        if (step.kind == RoutineStep::Kind::Drill)
            step.setup = readSetupOfStep(lines);
    }
    return routine;
}

} // namespace

int Routine::minutes() const {
    int sum = 0;
    for (const RoutineStep& step : steps)
        sum += step.minutes;
    return sum;
}

bool fitsInARoutine(const Setup& setup) {
    return !setup.has(keys::versus) && !setup.has(keys::ghostScore) &&
           !setup.has(keys::qualifierMinutes) && !setup.has(keys::takeover);
}

Routine readRoutine(std::string_view text) {
    if (text.size() > Routine::largestFile)
        throw BadInput({TRANSLATABLE("Rules", "the routine is too large: the limit is %1 bytes"),
                        {std::int64_t{Routine::largestFile}}});
    const std::string plain = text::withPlainSpaces(text);
    Lines lines(plain);
    Routine routine;
    try {
        readRoutineSignature(lines);
        routine = readSteps(lines);
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), error.key(),
                       error.line() > 0 ? error.line() : lines.number());
    }
    if (routine.steps.empty())
        throw BadInput({TRANSLATABLE("Rules", "the routine has no step")});
    return routine;
}

std::string writeRoutine(const Routine& routine) {
    std::string text = std::string(routineSignature) + " 1\nname: " + routine.name + '\n';
    for (const RoutineStep& step : routine.steps) {
        text += "\nstep: " + std::to_string(step.minutes);
        if (step.kind == RoutineStep::Kind::DuePositions) {
            text += " positions\n";
        } else if (step.kind == RoutineStep::Kind::Examples) {
            text.append(" examples ")
                .append(step.habit == Habit::None ? "choice"
                                                  : habitNames[std::size_t(step.habit)]) += '\n';
        } else if (step.kind != RoutineStep::Kind::Drill) {
            text += step.kind == RoutineStep::Kind::Lesson ? " lesson" : " puzzles";
            if (step.habit != Habit::None)
                text.append(" ").append(habitNames[std::size_t(step.habit)]);
            text += '\n';
        } else {
            text += (step.adapts ? " adaptive\n" : "\n") + writeSetup(step.setup);
        }
    }
    return text;
}

} // namespace rightwell
