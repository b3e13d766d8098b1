#include "teaching/routine.h"

#include "drills/takeover.h"
#include "games/match_terms.h"
#include "replay/replay.h"
#include "setup/game_options.h"
#include "setup/text.h"

namespace rightwell {
namespace {

constexpr std::string_view routineSignature = "rightwell-routine";
constexpr std::string_view replaySignature = "rightwell-replay 1\n";

/// From such as "8 adaptive", "4 positions" or "3 examples short".
RoutineStep stepFrom(std::string_view value, int line) {
    const std::string lower = text::lowered(value);
    auto words = text::split(lower, " \t");
    const std::size_t count = words.size();
    words.resize(3);
    const std::int64_t minutes = text::toNumber(words[0]).value_or(0);
    const auto cause = std::size_t(std::ranges::find(causeNames, words[2]) - causeNames.begin());
    RoutineStep step;
    step.minutes = int(minutes);
    step.adapts = count == 2 && words[1] == "adaptive";
    if (count == 2 && words[1] == "positions") {
        step.kind = RoutineStep::Kind::DuePositions;
    } else if (count == 3 && words[1] == "examples" && cause > 0 && cause < causeNames.size()) {
        step.kind = RoutineStep::Kind::Examples;
        step.cause = Cause(cause);
    }
    if (minutes < 1 || minutes > RoutineStep::mostMinutes ||
        (count > 1 && !step.adapts && step.kind == RoutineStep::Kind::Drill))
        throw BadInput(
            {TRANSLATABLE("Rules", "a step is 1 to %1 minutes, perhaps followed by \"adaptive\", "
                                   "\"positions\", or \"examples\" and a cause; not \"%2\""),
             {RoutineStep::mostMinutes, text::excerpt(value)}},
            {}, line);
    return step;
}

/// `header` is the lines that follow the step's own, which is number `line`.
Setup setupFrom(const std::string& header, int line) {
    Replay replay;
    try {
        replay = readReplay(std::string(replaySignature) + header + "inputs:\n");
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), error.key(), line + std::max(error.line() - 1, 0));
    }
    if (!fitsInARoutine(replay.setup))
        throw BadInput(
            {TRANSLATABLE("Rules", "a step cannot be a match, a qualifier or a spot in a game")},
            {}, line);
    return replay.setup;
}

std::string nameFrom(std::string_view value, int line) {
    const bool isPlain = std::ranges::none_of(value, [](unsigned char c) { return c < ' '; });
    if (!isPlain || value.size() > Routine::longestName)
        throw BadInput({TRANSLATABLE("Rules", "the name must be at most %1 bytes of UTF-8"),
                        {std::int64_t{Routine::longestName}}},
                       {}, line);
    return std::string(value);
}

/// Takes a file's lines one by one.
class RoutineReader {
public:
    void read(std::string_view line) {
        ++m_line;
        const std::size_t colon = std::min(line.find(':'), line.size());
        const std::string key = text::lowered(text::trimmed(line.substr(0, colon)));
        const std::string_view value = text::trimmed(line.substr(std::min(colon + 1, line.size())));
        const bool isBlank = line.empty() || line.starts_with('#');
        if (!m_isSigned && !isBlank)
            readSignature(key);
        else if (key == "step")
            beginStep(value);
        else if (!m_routine.steps.empty() &&
                 (isBlank || m_routine.steps.back().kind == RoutineStep::Kind::Drill))
            m_header.append(line).append("\n");
        else if (key == "name" && m_routine.steps.empty())
            m_routine.name = nameFrom(value, m_line);
        else if (!isBlank)
            throw BadInput(
                {TRANSLATABLE("Rules", "expected a line that begins \"step:\", not \"%1\""),
                 {text::excerpt(line)}},
                {}, m_line);
    }

    Routine finish() {
        endStep();
        if (m_routine.steps.empty())
            throw BadInput({TRANSLATABLE("Rules", "the routine has no step")});
        return m_routine;
    }

private:
    void readSignature(std::string_view line) {
        m_isSigned =
            text::split(line, " \t") == std::vector<std::string_view>{routineSignature, "1"};
        if (!m_isSigned)
            throw BadInput({TRANSLATABLE("Rules", "not a routine that this version can read: those "
                                                  "begin \"rightwell-routine 1\"")},
                           {}, m_line);
    }

    void beginStep(std::string_view value) {
        endStep();
        if (m_routine.steps.size() == Routine::mostSteps)
            throw BadInput({TRANSLATABLE("Rules", "a routine has at most %1 steps"),
                            {std::int64_t{Routine::mostSteps}}},
                           {}, m_line);
        m_routine.steps.push_back(stepFrom(value, m_line));
        m_stepLine = m_line;
    }

    void endStep() {
        if (!m_routine.steps.empty() && m_routine.steps.back().kind == RoutineStep::Kind::Drill)
            m_routine.steps.back().setup = setupFrom(m_header, m_stepLine);
        m_header.clear();
    }

    Routine m_routine;
    std::string m_header;
    int m_line = 0;
    int m_stepLine = 0;
    bool m_isSigned = false;
};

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
    RoutineReader reader;
    for (std::size_t begin = 0, end = 0; begin < plain.size(); begin = end + 1) {
        end = std::min(plain.find_first_of("\r\n", begin), plain.size());
        reader.read(text::trimmed(std::string_view(plain).substr(begin, end - begin)));
        end += plain.compare(end, 2, "\r\n") == 0 ? 1 : 0;
    }
    return reader.finish();
}

std::string writeRoutine(const Routine& routine) {
    std::string text = std::string(routineSignature) + " 1\nname: " + routine.name + '\n';
    for (const RoutineStep& step : routine.steps) {
        text += "\nstep: " + std::to_string(step.minutes);
        if (step.kind == RoutineStep::Kind::DuePositions) {
            text += " positions\n";
        } else if (step.kind == RoutineStep::Kind::Examples) {
            text.append(" examples ").append(causeNames[std::size_t(step.cause)]) += '\n';
        } else {
            const std::string replay = writeReplay({step.setup, {}});
            const std::size_t header = replay.find('\n');
            text += step.adapts ? " adaptive" : "";
            text += replay.substr(header, replay.rfind("inputs:") - header);
        }
    }
    return text;
}

} // namespace rightwell
