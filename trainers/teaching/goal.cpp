#include "teaching/goal.h"

#include <cmath>
#include <map>

namespace rightwell {
namespace {

constexpr std::size_t latestGames = 30;
constexpr double millisecondsAMinute = 60'000;
constexpr std::int64_t month = std::int64_t{30} * 24 * 60 * 60 * 1000;
constexpr double leastChance = 1e-9;

/// With the cartridge's wait between two games.
double minutesAGame(const std::vector<PastGame>& games) {
    constexpr double between = 0.25;
    constexpr double unlessKnown = 6;
    double sum = 0;
    std::size_t count = 0;
    for (auto game = games.rbegin(); game != games.rend() && count < latestGames; ++game) {
        if (game->start.lines == 0 && game->duration > 0) {
            sum += double(game->duration) / millisecondsAMinute;
            ++count;
        }
    }
    return between + (count > 0 ? sum / double(count) : unlessKnown);
}

double chanceOfAtLeast(int successes, int tries, double chance) {
    // The last counts that many or more.
    std::vector<double> chances(std::size_t(successes) + 1);
    chances.front() = 1;
    for (int done = 0; done < tries; ++done) {
        for (int count = successes; count > 0; --count) {
            chances[count] += chances[count - 1] * chance;
            chances[count - 1] *= 1 - chance;
        }
    }
    return chances.back();
}

double logOdds(double chance) {
    chance = std::clamp(chance, leastChance, 1 - 1e-4);
    return std::log(chance / (1 - chance));
}

/// The standard error of the log odds, by a jackknife: each tenth of the games is left out in turn.
template <class Estimate>
double spreadOf(const std::vector<PastGame>& games, Estimate estimate) {
    constexpr int parts = 10;
    double sum = 0;
    double squares = 0;
    for (std::size_t part = 0; part < parts; ++part) {
        std::vector<PastGame> rest;
        for (std::size_t game = 0; game < games.size(); ++game) {
            if (game % parts != part)
                rest.push_back(games[game]);
        }
        const double value = logOdds(estimate(rest));
        sum += value;
        squares += value * value;
    }
    return std::sqrt(std::max(squares - sum * sum / parts, 0.0) * (parts - 1) / parts);
}

/// What the jackknife cannot see, in log odds: what the method leaves out, and the top-outs that a
/// few games happen not to hold. It is fitted to simulated players.
double errorOfMethod(double chance, std::size_t games) {
    return std::hypot(0.15 + 0.08 * std::abs(logOdds(chance)), 2.5 / std::sqrt(double(games)));
}

} // namespace

int usualStartLevel(const std::vector<PastGame>& games) {
    constexpr int unlessKnown = 18;
    std::map<int, int> counts{{unlessKnown, 0}};
    int usual = unlessKnown;
    for (const PastGame& game : std::span(games).last(std::min(games.size(), latestGames))) {
        if (++counts[game.start.level] >= counts[usual])
            usual = game.start.level;
    }
    return usual;
}

std::optional<GoalChance> GoalChance::of(const Goal& goal, nes::Region region,
                                         const std::vector<PastGame>& games, std::int64_t now) {
    if (!MaxoutChance::areEnough(games))
        return std::nullopt;
    GoalChance result{usualStartLevel(games)};
    const double minutes = minutesAGame(games);
    const bool isQualifier = goal.kind == Goal::Kind::Qualifier;
    const auto estimate = [&](const std::vector<PastGame>& some) {
        const double chance = MaxoutChance(region, some, result.startLevel, goal.scoreNeeded())
                                  .from({result.startLevel}, 0);
        return isQualifier
                   ? chanceOfAtLeast(goal.maxouts, int(std::ceil(Goal::qualifierMinutes / minutes)),
                                     chance)
                   : chance;
    };
    const auto afterTheFirst = [&](std::ptrdiff_t count) {
        const std::vector<PastGame> first(games.begin(), games.begin() + count);
        return MaxoutChance::areEnough(first) ? std::optional(estimate(first)) : std::nullopt;
    };

    result.chance = estimate(games);
    const double margin =
        1.83 * std::hypot(spreadOf(games, estimate),
                          errorOfMethod(result.chance, games.size())); // Student's t
    result.low = 1 / (1 + std::exp(margin - logOdds(result.chance)));
    result.high = 1 / (1 + std::exp(-margin - logOdds(result.chance)));
    result.hours = (isQualifier ? Goal::qualifierMinutes : minutes) / 60 /
                   std::max(result.chance, leastChance);
    const auto old = std::ranges::count_if(
        games, [now](const PastGame& game) { return game.startedAt <= now - month; });
    if (old < std::ssize(games))
        result.aMonthAgo = afterTheFirst(old);
    constexpr int steps = 12;
    for (int step = 1; step <= steps; ++step) {
        const std::ptrdiff_t count = std::ssize(games) * step / steps;
        if (const auto chance = afterTheFirst(count))
            result.trend.push_back({double(count - 1), *chance});
    }
    return result;
}

} // namespace rightwell
