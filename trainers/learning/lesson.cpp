#include "learning/lesson.h"

#include "learning/rule_figures.h"
#include "nes/scoring.h"

namespace rightwell {
namespace {

constexpr Buttons turnButtons{Button::A, Button::B};

/// For a piece that did not get to the place that was shown.
Message whyItMissed(const Steered& steered, const Task& task) {
    const nes::Position& place = steered.place();
    const nes::Position& wanted = task.answers.front();
    const coach::Stack stack = coach::Stack::of(task.well);
    const coach::Approach approach = coach::approachTo(stack, wanted);
    if (approach.manoeuvre == coach::Manoeuvre::Tuck && place == approach.missed)
        return {TRANSLATABLE(
            "Rules",
            "It came down in the right place, but did not slide under. Press sideways as it lands, "
            "and let go of Down first.")};
    if (approach.manoeuvre == coach::Manoeuvre::Spin && place == approach.missed)
        return {TRANSLATABLE(
            "Rules",
            "It came down in the right place, but did not turn in. Turn as it lands, and try the "
            "other button if that one does nothing.")};
    if (place.rot != wanted.rot && wanted.rot == 0)
        return {TRANSLATABLE("Rules", "This piece needs no turn. It already faces the same way as "
                                      "the outline when it appears.")};
    if (place.rot != wanted.rot)
        return {TRANSLATABLE("Rules", "It does not face the same way as the outline. Turn it until "
                                      "it matches, before you drop it.")};
    if (place.x == wanted.x)
        return {TRANSLATABLE("Rules", "It is in the right columns, but on top of the stack. It has "
                                      "to get in from the side.")};
    const int way = wanted.x < nes::Position{}.x ? -1 : 1;
    const std::int64_t columns = std::abs(wanted.x - place.x);
    const bool isShort = (wanted.x - place.x) * way > 0 && wanted.x != nes::Position{}.x;
    if (isShort && task.isFast() && !stack.fits(place.moved(way, 0)))
        return {TRANSLATABLE("Rules", "It caught on the stack on its way. Set off sooner.")};
    const bool isLeft = wanted.x < place.x;
    if (columns == 1)
        return {isLeft ? TRANSLATABLE("Rules", "It has to go one column further to the left.")
                       : TRANSLATABLE("Rules", "It has to go one column further to the right.")};
    return {isLeft ? TRANSLATABLE("Rules", "It has to go %1 columns further to the left.")
                   : TRANSLATABLE("Rules", "It has to go %1 columns further to the right."),
            {columns}};
}

constexpr const char* makesNoHole =
    TRANSLATABLE("Rules", "The better move covers no empty cell, and so makes no hole.");

/// Whether `place` covers an empty cell where the answer covers none.
bool aloneCovers(const nes::Position& place, const Task& task) {
    const coach::Stack before = task.situation().stack;
    return coach::cellsCoveredBy(before, place) > 0 &&
           coach::cellsCoveredBy(before, task.answers.front()) == 0;
}

/// What this piece alone shows, in words that need no earlier lesson. Empty if nothing plain.
Message plainReasonAgainst(const nes::Position& place, const Task& task) {
    const coach::Stack before = task.situation().stack;
    const nes::Position& answer = task.answers.front();
    const std::int64_t rows = coach::Stack(before).lock(answer.cells());
    if (rows > coach::Stack(before).lock(place.cells()))
        return rows == 1
                   ? Message{TRANSLATABLE("Rules",
                                          "The better move fills a row, which then vanishes.")}
                   : Message{
                         TRANSLATABLE("Rules", "The better move fills %1 rows, which then vanish."),
                         {rows}};
    if (aloneCovers(place, task))
        return {makesNoHole};
    return {};
}

/// Empty if nothing is.
Message whatIsWrongWithTheHands(const Steered& steered, Lesson::Technique technique) {
    using enum Lesson::Technique;
    const std::int64_t turns = steered.pressesOf(turnButtons);
    const std::int64_t taps = steered.pressesOf(sideways);
    const std::int64_t charge = steered.frames.back().das;
    const std::int64_t charged = nes::timingOf(nes::Region::Ntsc).dasRestart;
    if (technique == OneTurn && turns > 1)
        return {TRANSLATABLE(
                    "Rules",
                    "It got there, but with %1 turns. One press of the other turn button does it."),
                {turns}};
    if (technique == Hold && taps > 1)
        return {
            TRANSLATABLE(
                "Rules",
                "The place is correct, but you pressed %1 times. Press once, and keep holding."),
            {taps}};
    if (technique == HoldEarly && taps > 0)
        return {TRANSLATABLE("Rules", "It got there, but a new press emptied the charge. Hold the "
                                      "direction during the count.")};
    if (technique == Charge && charge < charged)
        return {TRANSLATABLE("Rules", "It got there, but with a charge of %1, where the next piece "
                                      "needs %2. Press against "
                                      "the stack before it lands."),
                {charge, charged}};
    return {};
}

} // namespace

std::optional<std::int64_t> figureOfLesson(std::string_view name, int level, coach::Hands hands) {
    constexpr nes::Region region = nes::Region::Ntsc;
    const nes::Timing timing = nes::timingOf(region);
    if (name == "left-height" || name == "right-height") {
        const auto figures = figuresOfRule(
            name == "left-height" ? Habit::HighLeft : Habit::HighMiddle, hands, region, level);
        return figures.empty() || figures.front().level != level ? 0 : figures.front().value;
    }
    const std::map<std::string_view, std::int64_t> figures{
        {"level", level},
        {"frames-per-row", nes::framesPerRow(region, level)},
        {"das-delay", timing.dasDelay},
        {"das-repeat", timing.dasDelay - timing.dasRestart},
        {"single", clearPoints(1, level)},
        {"four-singles", 4 * clearPoints(1, level)},
        {"tetris", clearPoints(4, level)},
        {"tetris-on-0", clearPoints(4, 0)},
        {"transition", nes::Progress{level}.nextLevelUp().value_or(0)}};
    const auto found = figures.find(name);
    return found == figures.end() ? std::nullopt : std::optional(found->second);
}

Reply replyTo(const Steered& steered, const Task& task, Lesson::Technique technique,
              coach::Advisor& advisor) {
    if (task.isAnsweredBy(steered.place())) {
        const Message fault = whatIsWrongWithTheHands(steered, technique);
        return {*fault.text == '\0', fault};
    }
    if (technique != Lesson::Technique::None)
        return {false, whyItMissed(steered, task)};
    if (const Message plain = plainReasonAgainst(steered.place(), task);
        !task.countsNext && *plain.text != '\0')
        return {false, plain};
    const coach::Situation now = task.situation();
    const auto candidateAt = [&](const nes::Position& place) {
        return advisor.weigh(now, {place, now.falling.das}).candidate;
    };
    const coach::Reason reason = coach::reasonFor(now, advisor, candidateAt(steered.place()),
                                                  candidateAt(task.answers.front()));
    const bool isPlain = reason == coach::Reason::LeavesHole && aloneCovers(steered.place(), task);
    return {false, {isPlain ? makesNoHole : coach::wordsFor(reason)}};
}

} // namespace rightwell
