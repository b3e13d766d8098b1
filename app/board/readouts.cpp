#include "board/readouts.h"

#include "statistics/outlook.h"
#include "text/words.h"

namespace rightwell {

const char* Readouts::keyOf(LiveFigure figure) {
    constexpr std::array<const char*, liveFigureCount> keys{
        "goal",       "tetris-rate", "burn",       "burn-cost", "drought",
        "next-speed", "runway",      "projection", "chance",    "das",
        "pace",       "needed",      "taps",       "pad",       "piece-counts"};
    return keys[std::size_t(figure)];
}

Readouts::About Readouts::about(LiveFigure figure) {
    const std::array<About, liveFigureCount> texts{{
        {tr("Lines to survive"),
         tr("Lines left until this Transition attempt counts as survived.")},
        {tr("Tetris rate"), tr("The share of your cleared lines that were cleared by Tetrises. A "
                               "drill's preset lines are left out.")},
        {tr("Burn"), tr("Lines cleared since your last Tetris.")},
        {tr("Cost of burns"), tr("What all of this game's burned lines would have paid as "
                                 "Tetrises, less what they did pay.")},
        {tr("Drought"), tr("Pieces since the last I. From 13 on it is a drought.")},
        {tr("Lines to the next speed"),
         tr("Lines left until the next level on which pieces fall faster.")},
        {tr("Runway"), tr("The highest score still possible by the clear that reaches the "
                          "killscreen (level 29, or 19 on PAL), "
                          "and after that ten levels on, up to 39. Under 999,999, no maxout can "
                          "come before it.")},
        {tr("Projection"), tr("Your score at the end of the runway, if you go on earning as much a "
                              "line as you have so far.")},
        {tr("Chance of a maxout"),
         tr("Your chance of reaching 999,999 from here, going by your recent clears and top-outs "
            "at each speed. It does not look at the board.")},
        {tr("DAS charge"),
         tr("The DAS counter. When it is full, a held direction moves the next piece at once.")},
        {tr("Pace"), tr("How far you are ahead of the target, by TetrisGYM's number, until 230 "
                        "lines; or ahead of your best game at the same line count.")},
        {tr("Tetris rate needed"),
         tr("The Tetris rate from here on that reaches the pace target, or else a maxout, by the "
            "killscreen, if every burn is a Single. A game that starts there has until the end of "
            "its first runway.")},
        {tr("Tap Hz"),
         tr("The speed of your latest burst of taps. The delay is the frames from the spawn to "
            "your first tap; below zero, you pressed too early and the press was lost.")},
        {tr("Pad"), tr("The buttons that the game sees on this frame.")},
        {tr("Piece statistics"), tr("How many of each piece have been dealt.")},
    }};
    return texts[std::size_t(figure)];
}

std::optional<Readout> Readouts::of(LiveFigure figure, const Snapshot& now,
                                    const PaceTargets& targets) {
    const Figures& figures = now.figures;
    switch (figure) {
    case LiveFigure::Goal:
        if (!now.goal)
            return std::nullopt;
        if (now.view.lines >= *now.goal)
            return Readout{tr("GOAL %1").arg(*now.goal), tr("SURVIVED"), Tone::Ahead};
        return Readout{tr("TO SURVIVE"), Words::number(*now.goal - now.view.lines)};
    case LiveFigure::TetrisRate:
        return Readout{tr("TETRIS RATE"), Words::percent(figures.tetrisRate)};
    case LiveFigure::Burn: return Readout{tr("BURN"), Words::number(figures.burn)};
    case LiveFigure::BurnCost: return Readout{tr("BURNS COST"), Words::number(figures.burnCost)};
    case LiveFigure::Drought:
        return Readout{tr("DROUGHT"), Words::number(now.drought),
                       now.drought >= droughtLength ? Tone::Behind : Tone::Plain};
    case LiveFigure::Das:
        if (!now.view.das)
            return std::nullopt;
        return Readout{tr("DAS"), {}, Tone::Plain, Words::number(now.view.das)};
    case LiveFigure::Taps:
        if (!now.taps)
            return std::nullopt;
        return Readout{
            tr("HZ"),
            now.taps->hertz > 0 ? Words::rounded(now.taps->hertz / 100.0, 2) : Words::absent(),
            Tone::Plain,
            now.taps->delay ? tr("%1× · delay %2").arg(now.taps->taps).arg(*now.taps->delay)
                            : QString()};
    case LiveFigure::Pad: return now.view.held ? std::optional(Readout{}) : std::nullopt;
    case LiveFigure::PieceCounts: return Readout{tr("PIECES")};
    default: return now.progress ? ofLevels(figure, now, *now.progress, targets) : std::nullopt;
    }
}

std::optional<Readout> Readouts::ofLevels(LiveFigure figure, const Snapshot& now,
                                          const nes::Progress& progress,
                                          const PaceTargets& targets) {
    const std::int64_t score = now.view.score;
    if (figure == LiveFigure::Needed)
        return needed(now, progress, targets);
    if (figure == LiveFigure::NextSpeed) {
        const auto level = nes::nextFasterLevel(now.region, progress.level);
        if (const auto lines = level ? progress.linesAtLevel(*level) : std::nullopt)
            return Readout{tr("TO LEVEL %1").arg(*level), Words::number(*lines - progress.lines)};
        return Readout{tr("NEXT SPEED"), Words::absent()};
    }
    if (figure == LiveFigure::Pace) {
        if (!targets.paceTarget && targets.bestByLines.empty())
            return std::nullopt;
        const auto onPace = targets.onPace(progress.lines);
        const QString against =
            targets.bestByLines.empty() ? Words::number(targets.paceTarget) : tr("your best");
        if (!onPace)
            return Readout{tr("PACE"), "------", Tone::Plain, against};
        return Readout{tr("PACE"), Words::signedNumber(score - *onPace),
                       score >= *onPace ? Tone::Ahead : Tone::Behind, against};
    }
    if (figure == LiveFigure::Chance) {
        if (!targets.chance)
            return std::nullopt;
        const auto chance = targets.chance(progress, score);
        return Readout{tr("MAXOUT CHANCE"), chance ? Words::percent(chance) : tr("too few games")};
    }
    const auto runway = runwayOf(progress, now.figures, now.region);
    if (figure == LiveFigure::Projection)
        return Readout{tr("PROJECTION"), Words::number(runway ? runway->projection : std::nullopt)};
    if (!runway)
        return Readout{tr("RUNWAY"), Words::absent()};
    return Readout{tr("RUNWAY"), Words::number(runway->score), Tone::Plain,
                   tr("to %1").arg(runway->level)};
}

Readout Readouts::needed(const Snapshot& now, const nes::Progress& progress,
                         const PaceTargets& targets) {
    const std::int64_t target = !targets.bestByLines.empty()
                                    ? targets.bestByLines.back()
                                    : targets.paceTarget.value_or(nes::maxout);
    const QString label = tr("RATE NEEDED");
    if (now.view.score >= target)
        return {label, tr("DONE"), Tone::Ahead};
    const NeededRate rate = neededRate(progress, now.view.score, target,
                                       milestoneAfter(now.figures.startLevel, now.region));
    return rate.reachable ? Readout{label, Words::percent(rate.tetrisRate)}
                          : Readout{label, tr("out of reach"), Tone::Behind};
}

} // namespace rightwell
