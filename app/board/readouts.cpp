#include "board/readouts.h"

#include "statistics/runway.h"
#include "text/words.h"

#include <algorithm>

namespace rightwell {
namespace {

std::optional<Readout> readGoal(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.goal)
        return std::nullopt;
    if (now.view.lines >= *now.goal)
        return Readout{Readouts::tr("GOAL %1").arg(*now.goal), Readouts::tr("SURVIVED"),
                       Tone::Ahead};
    return Readout{Readouts::tr("TO SURVIVE"), Words::number(*now.goal - now.view.lines)};
}

std::optional<Readout> readTetrisRate(const Snapshot& now, const PaceTargets& /*targets*/) {
    return Readout{Readouts::tr("TETRIS RATE"), Words::percent(now.figures.tetrisRate)};
}

std::optional<Readout> readBurn(const Snapshot& now, const PaceTargets& /*targets*/) {
    return Readout{Readouts::tr("BURN"), Words::number(now.figures.burn)};
}

std::optional<Readout> readBurnCost(const Snapshot& now, const PaceTargets& /*targets*/) {
    return Readout{Readouts::tr("BURNS COST"), Words::number(now.figures.burnCost)};
}

std::optional<Readout> readDrought(const Snapshot& now, const PaceTargets& /*targets*/) {
    return Readout{Readouts::tr("DROUGHT"), Words::number(now.drought),
                   now.drought >= droughtLength ? Tone::Behind : Tone::Plain};
}

std::optional<Readout> readNextSpeed(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.progress)
        return std::nullopt;
    const nes::Progress progress = *now.progress;
    const auto level = nes::nextFasterLevel(now.region, progress.level);
    if (const auto lines = level ? progress.linesAtLevel(*level) : std::nullopt)
        return Readout{Readouts::tr("TO LEVEL %1").arg(*level),
                       Words::number(*lines - progress.lines)};
    return Readout{Readouts::tr("NEXT SPEED"), Words::absent()};
}

std::optional<Readout> readRunway(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.progress)
        return std::nullopt;
    const auto runway = runwayOf(*now.progress, now.figures, now.region);
    if (!runway)
        return Readout{Readouts::tr("RUNWAY"), Words::absent()};
    return Readout{Readouts::tr("RUNWAY"), Words::number(runway->score), Tone::Plain,
                   Readouts::tr("to %1").arg(runway->level)};
}

std::optional<Readout> readTransitionRunway(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.progress)
        return std::nullopt;
    if (now.figures.transition.score)
        return Readout{Readouts::tr("TRANSITION"), Words::number(now.figures.transition.score)};
    const auto levelUp = now.progress->nextLevelUp();
    // A game that was joined after its transition has none to come.
    if (!levelUp || levelUp != nes::Progress{now.progress->level}.nextLevelUp())
        return std::nullopt;
    return Readout{Readouts::tr("RUNWAY"),
                   Words::number(now.view.score + mostPoints(*now.progress, *levelUp)), Tone::Plain,
                   Readouts::tr("to %1").arg(now.progress->level + 1)};
}

std::optional<Readout> readProjection(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.progress)
        return std::nullopt;
    const auto runway = runwayOf(*now.progress, now.figures, now.region);
    return Readout{Readouts::tr("PROJECTION"),
                   Words::number(runway ? runway->projection : std::nullopt)};
}

std::optional<Readout> readChance(const Snapshot& now, const PaceTargets& targets) {
    if (!now.progress || !targets.chance)
        return std::nullopt;
    const double chance = targets.troubleOf
                              ? targets.chance->from(*now.progress, now.view.score,
                                                     targets.troubleOf(now.atSpawn, *now.progress))
                              : targets.chance->from(*now.progress, now.view.score);
    return Readout{Readouts::tr("MAXOUT CHANCE"), Words::percent(chance)};
}

std::optional<Readout> readDas(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.view.das)
        return std::nullopt;
    return Readout{Readouts::tr("DAS"), {}, Tone::Plain, Words::number(now.view.das)};
}

std::optional<Readout> readPace(const Snapshot& now, const PaceTargets& targets) {
    if (!now.progress || (!targets.paceTarget && targets.bestByLines.empty()))
        return std::nullopt;
    const auto onPace = targets.onPace(now.progress->lines);
    QString against =
        targets.bestByLines.empty() ? Words::number(targets.paceTarget) : Readouts::tr("your best");
    std::int64_t lead = now.view.score - onPace.value_or(0);
    if (!onPace) {
        if (!now.scoreAtFinishLine || !targets.paceTarget)
            return std::nullopt;
        lead = *now.scoreAtFinishLine - *targets.paceTarget;
        against = Readouts::tr("at %1 lines").arg(paceFinishLine);
    }
    return Readout{Readouts::tr("PACE"), Words::signedNumber(lead),
                   lead >= 0 ? Tone::Ahead : Tone::Behind, against};
}

std::optional<Readout> readMaxout(const Snapshot& now, const PaceTargets& /*targets*/) {
    constexpr int mostTetrises = 8;
    const auto closing =
        now.progress ? closingOf(*now.progress, now.view.score, nes::maxout,
                                 milestoneAfter(now.figures.startLevel, now.region), mostTetrises)
                     : std::nullopt;
    if (!closing)
        return std::nullopt;
    return Readout{Readouts::tr("MAXOUT"),
                   Readouts::tr("%n TETRIS(ES)", nullptr, closing->tetrises), Tone::Plain,
                   Readouts::tr("%n line(s) to spare", nullptr, closing->spareLines)};
}

std::optional<Readout> readNeeded(const Snapshot& now, const PaceTargets& targets) {
    const int milestone = milestoneAfter(now.figures.startLevel, now.region);
    // Close to a maxout, the Maxout figure replaces this one. From the milestone level on there is
    // nothing left to reach.
    if (!now.progress || now.progress->level >= milestone || readMaxout(now, targets))
        return std::nullopt;
    const std::int64_t target = !targets.bestByLines.empty()
                                    ? targets.bestByLines.back()
                                    : targets.paceTarget.value_or(nes::maxout);
    const QString label = Readouts::tr("RATE NEEDED");
    if (now.view.score >= target)
        return Readout{label, Readouts::tr("DONE"), Tone::Ahead};
    const NeededRate rate = neededRate(*now.progress, now.view.score, target, milestone);
    return rate.reachable ? Readout{label, Words::percent(rate.tetrisRate)}
                          : Readout{label, Readouts::tr("out of reach"), Tone::Behind};
}

std::optional<Readout> readTaps(const Snapshot& now, const PaceTargets& /*targets*/) {
    if (!now.taps)
        return std::nullopt;
    return Readout{
        Readouts::tr("HZ"),
        now.taps->taps > 1 ? Words::rounded(now.taps->hertz / 100.0, 2) : Words::absent(),
        Tone::Plain,
        now.taps->delay ? Readouts::tr("%1× · delay %2").arg(now.taps->taps).arg(*now.taps->delay)
                        : QString()};
}

std::optional<Readout> readPad(const Snapshot& now, const PaceTargets& /*targets*/) {
    return now.view.held ? std::optional(Readout{}) : std::nullopt;
}

std::optional<Readout> readPieceCounts(const Snapshot& /*now*/, const PaceTargets& /*targets*/) {
    return Readout{Readouts::tr("PIECES")};
}

/// Whether the player could work out a hidden score from the figure.
enum class Score : std::uint8_t { Kept, GivenAway };
using Place = Readouts::Box::Place;

struct LiveFigureRow {
    LiveFigure figure;
    const char* key;
    const char* name;
    const char* explanation;
    std::optional<Readout> (*read)(const Snapshot&, const PaceTargets&);
    Score score;
    Readouts::Box box;
};

/// The table of live figures, in the order of `LiveFigure`.
constexpr std::array<LiveFigureRow, liveFigureCount> liveFigureTable{{
    {LiveFigure::Goal,
     "goal",
     TRANSLATABLE("Readouts", "Lines to survive"),
     TRANSLATABLE("Readouts", "Lines left until this attempt counts as survived."),
     readGoal,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::TetrisRate,
     "tetris-rate",
     TRANSLATABLE("Readouts", "Tetris rate"),
     TRANSLATABLE("Readouts", "The share of your cleared lines that were cleared by Tetrises. A "
                              "drill's preset lines are left out."),
     readTetrisRate,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::Drought,
     "drought",
     TRANSLATABLE("Readouts", "Drought"),
     TRANSLATABLE("Readouts", "Pieces since the last I. From 13 on it is a drought."),
     readDrought,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::TransitionRunway,
     "transition-runway",
     TRANSLATABLE("Readouts", "Runway to the transition"),
     TRANSLATABLE("Readouts", "The highest score still possible by the clear that brings the first "
                              "level-up. After it, the score that you had."),
     readTransitionRunway,
     Score::GivenAway,
     {Place::Left}},
    {LiveFigure::Runway,
     "runway",
     TRANSLATABLE("Readouts", "Runway"),
     TRANSLATABLE("Readouts", "The highest score still possible by the clear that reaches the "
                              "killscreen (level 29, or 19 on PAL), and after that ten levels on, "
                              "up to 39. Under 999,999, no maxout can come before it."),
     readRunway,
     Score::GivenAway,
     {Place::Left}},
    {LiveFigure::Projection,
     "projection",
     TRANSLATABLE("Readouts", "Projection"),
     TRANSLATABLE("Readouts", "Your score at the end of the runway, if you go on earning as much a "
                              "line as you have so far."),
     readProjection,
     Score::GivenAway,
     {Place::Left}},
    {LiveFigure::BurnCost,
     "burn-cost",
     TRANSLATABLE("Readouts", "Cost of burns"),
     TRANSLATABLE("Readouts", "What all of this game's burned lines would have paid as Tetrises, "
                              "less what they did pay."),
     readBurnCost,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::NextSpeed,
     "next-speed",
     TRANSLATABLE("Readouts", "Lines to the next speed"),
     TRANSLATABLE("Readouts", "Lines left until the next level on which pieces fall faster."),
     readNextSpeed,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::Burn,
     "burn",
     TRANSLATABLE("Readouts", "Burn"),
     TRANSLATABLE("Readouts", "Lines cleared since your last Tetris."),
     readBurn,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::Chance,
     "chance",
     TRANSLATABLE("Readouts", "Chance of a maxout"),
     TRANSLATABLE("Readouts",
                  "Your chance of reaching 999,999 from here, going by your recent "
                  "clears and top-outs at each speed, and by the holes and height of your stack."),
     readChance,
     Score::GivenAway,
     {Place::Left}},
    {LiveFigure::Das,
     "das",
     TRANSLATABLE("Readouts", "DAS charge"),
     TRANSLATABLE(
         "Readouts",
         "The DAS counter. When it is full, a held direction moves the next piece at once."),
     readDas,
     Score::Kept,
     {Place::Left}},
    {LiveFigure::Pace,
     "pace",
     TRANSLATABLE("Readouts", "Pace"),
     TRANSLATABLE("Readouts", "How far you are ahead of the target, by TetrisGYM's number, until "
                              "230 lines; or ahead of your best game at the same line count."),
     readPace,
     Score::GivenAway,
     {Place::UnderScore}},
    {LiveFigure::Needed,
     "needed",
     TRANSLATABLE("Readouts", "Tetris rate needed"),
     TRANSLATABLE("Readouts", "The Tetris rate from here on that reaches the pace target, or else "
                              "a maxout, by the killscreen, if every burn is a Single. A game that "
                              "starts there has until the end of its first runway."),
     readNeeded,
     Score::GivenAway,
     {Place::Right}},
    {LiveFigure::Maxout,
     "maxout",
     TRANSLATABLE("Readouts", "Tetrises to a maxout"),
     TRANSLATABLE("Readouts", "Near the end, how many Tetrises a maxout takes, and how many lines "
                              "you can burn and still score them before the killscreen."),
     readMaxout,
     Score::GivenAway,
     {Place::Right}},
    {LiveFigure::Taps,
     "taps",
     TRANSLATABLE("Readouts", "Tap Hz"),
     TRANSLATABLE("Readouts",
                  "The speed of your latest burst of taps. The delay is the frames from the spawn "
                  "to your first tap; below zero, you pressed too early and the press was lost."),
     readTaps,
     Score::Kept,
     {Place::Right}},
    {LiveFigure::Pad,
     "pad",
     TRANSLATABLE("Readouts", "Pad"),
     TRANSLATABLE("Readouts", "The buttons that the game sees on this frame."),
     readPad,
     Score::Kept,
     {Place::Right, 3.0}},
    {LiveFigure::PieceCounts,
     "piece-counts",
     TRANSLATABLE("Readouts", "Piece statistics"),
     TRANSLATABLE("Readouts", "How many of each piece have been dealt."),
     readPieceCounts,
     Score::Kept,
     {Place::FarLeft, 12.2}},
}};
static_assert(std::ranges::all_of(liveFigureTable,
                                  [](const LiveFigureRow& row) {
                                      return &row == &liveFigureTable[std::size_t(row.figure)];
                                  }),
              "Each LiveFigure needs a row, in the same order");

const LiveFigureRow& rowOf(LiveFigure figure) {
    return liveFigureTable[std::size_t(figure)];
}

} // namespace

const char* Readouts::keyOf(LiveFigure figure) {
    return rowOf(figure).key;
}

Readouts::About Readouts::about(LiveFigure figure) {
    return {tr(rowOf(figure).name), tr(rowOf(figure).explanation)};
}

bool Readouts::givesScoreAway(LiveFigure figure) {
    return rowOf(figure).score == Score::GivenAway;
}

LiveFigures Readouts::focusOf(const Drill& drill) {
    using enum LiveFigure;
    LiveFigures figures;
    const auto add = [&figures](std::initializer_list<LiveFigure> some) {
        for (const LiveFigure figure : some)
            figures[std::size_t(figure)] = true;
    };
    const auto trainsHands = [](const Option* option) {
        return option->teaches && option->group == Group::Hands;
    };
    add({Goal, Pace, Maxout});
    if (drill.type->focus == Focus::Hands || std::ranges::any_of(drill.options, trainsHands))
        add({Das, Taps, Pad});
    else
        add({TetrisRate, Drought});
    if (drill.type->focus == Focus::Pace)
        add({TransitionRunway, Needed});
    else if (drill.type->focus == Focus::Transition)
        add({TransitionRunway});
    return figures;
}

Readouts::Box Readouts::boxOf(LiveFigure figure) {
    return rowOf(figure).box;
}

std::optional<Readout> Readouts::of(LiveFigure figure, const Snapshot& now,
                                    const PaceTargets& targets) {
    return rowOf(figure).read(now, targets);
}

} // namespace rightwell
