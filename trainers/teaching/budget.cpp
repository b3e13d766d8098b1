#include "teaching/budget.h"

#include "logbook/logbook.h"

#include <cmath>

namespace rightwell {

std::optional<Budget> Budget::of(const std::vector<PastGame>& games, int startLevel,
                                 nes::Region region, std::int64_t goal) {
    constexpr std::size_t latest = 30;
    constexpr std::size_t fewest = 3;
    const double bestLine = double(basePoints(4)) / 4;
    std::vector<double> scores;
    std::array<double, 2> burned{}; // before the transition, and after it
    double unplayed = 0;            // lines, each times what its level multiplies by
    double paid = 0;
    double lines = 0;
    for (auto game = games.rbegin(); game != games.rend() && scores.size() < latest; ++game) {
        if (!game->lost || game->start.lines > 0 || game->start.level != startLevel)
            continue;
        scores.push_back(double(game->earned));
        nes::Progress progress = game->start;
        for (const char digit : game->clears) {
            const int rows = digit - '0';
            progress.addLines(rows);
            burned[int(progress.level != startLevel)] +=
                (rows * bestLine - double(basePoints(rows))) * (progress.level + 1);
            paid += double(basePoints(rows));
            lines += rows;
        }
        for (; progress.level < nes::killScreenOf(region); progress.addLine())
            unplayed += progress.level + 1;
    }
    Budget budget{std::llround(medianOf(scores).value_or(0))};
    const auto gap = double(goal - budget.usual);
    if (scores.size() < fewest || gap <= 0)
        return std::nullopt;
    // Each gets its share by what it costs in a game, but none counts for more than the whole goal.
    const auto costOf = [&](double sum) {
        return std::min(sum / double(scores.size()), double(goal));
    };
    const double dying =
        costOf(unplayed * std::max(paid / std::max(lines, 1.0), double(basePoints(1))));
    const double scale = gap / std::max(dying + costOf(burned[0]) + costOf(burned[1]), 1.0);
    budget.burnsBefore = std::llround(scale * costOf(burned[0]));
    budget.burnsAfter = std::llround(scale * costOf(burned[1]));
    budget.dyingEarly =
        std::max<std::int64_t>(std::llround(gap) - budget.burnsBefore - budget.burnsAfter, 0);
    return budget;
}

} // namespace rightwell
