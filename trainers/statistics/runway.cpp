#include "statistics/runway.h"

#include "drills/pace.h"
#include "nes/kill_screen.h"
#include "nes/scoring.h"

#include <cmath>

#include <vector>

namespace rightwell {

std::int64_t mostPoints(nes::Progress from, int lastLine) {
    const int toGo = std::max(lastLine - from.lines, 0);
    std::vector<int> levelAfter{from.level};
    for (int line = 0; line < toGo + 3; ++line) {
        from.addLine();
        levelAfter.push_back(from.level);
    }
    std::vector<std::int64_t> best(toGo + 4);
    for (int line = toGo - 1; line >= 0; --line) {
        for (int rows = 1; rows <= 4; ++rows) {
            const std::int64_t paid = clearPoints(rows, levelAfter[line + rows]);
            best[line] = std::max(best[line], paid + best[line + rows]);
        }
    }
    return best[0];
}

int milestoneAfter(int level, nes::Region region) {
    return std::max(nes::killScreenOf(region), (level + 1) / 10 * 10 + 9);
}

std::optional<Runway> runwayOf(nes::Progress progress, const Figures& figures, nes::Region region) {
    const int milestone = std::min(milestoneAfter(progress.level, region), 39);
    if (figures.level39.score)
        return Runway{39, *figures.level39.score, figures.level39.score};
    const auto lastLine = progress.linesAtLevel(milestone);
    if (!lastLine)
        return std::nullopt;
    const std::int64_t best = mostPoints(progress, *lastLine);
    Runway runway{milestone, figures.score + best, std::nullopt};
    if (figures.efficiency)
        runway.projection = figures.score + std::llround(double(best) * *figures.efficiency / 300);
    return runway;
}

std::optional<Closing> closingOf(nes::Progress progress, std::int64_t score, std::int64_t target,
                                 int level, int mostTetrises) {
    const auto lastLine = progress.level < level ? progress.linesAtLevel(level) : std::nullopt;
    if (!lastLine || score >= target)
        return std::nullopt;
    for (int tetrises = 1; tetrises <= mostTetrises && progress.lines < *lastLine; ++tetrises) {
        const int spareLines = *lastLine - 1 - progress.lines;
        progress.addLines(4);
        score += clearPoints(4, progress.level);
        if (score >= target)
            return Closing{tetrises, spareLines};
    }
    return std::nullopt;
}

NeededRate neededRate(nes::Progress progress, std::int64_t score, std::int64_t target, int level) {
    const int lastLine = progress.level >= level
                             ? progress.lines
                             : progress.linesAtLevel(level).value_or(Pace::finishLine);
    const std::int64_t needed = target - score;
    const std::int64_t best = mostPoints(progress, lastLine);
    if (needed > best)
        return {};
    std::int64_t allSingles = 0;
    while (progress.lines < lastLine) {
        progress.addLine();
        allSingles += clearPoints(1, progress.level);
    }
    return {true,
            needed <= allSingles ? 0 : double(needed - allSingles) / double(best - allSingles)};
}

} // namespace rightwell
