#pragma once

#include "logbook/logbook.h"

#include <limits>

/// Picking games out of the logbook, and following a figure through them.
namespace rightwell {

/// What the filter bar asks for. An empty or absent part lets every game through.
struct Filter {
    std::optional<RuleSet> rules;
    std::optional<nes::Region> region;
    std::string drill; ///< A `Drill::kindName`.
    std::optional<std::string> drillKey;
    std::optional<int> startLevel;
    std::int64_t from = 0;
    std::int64_t until = std::numeric_limits<std::int64_t>::max();
    std::string tag;
    std::optional<Source> source;
    std::optional<bool> mine;
    std::optional<int> death; ///< A `Death::kind`.
    /// Whether abandoned games count in means and medians.
    bool withCutShort = false;

    bool admits(const LoggedGame& logged) const;
};

/// The games that pass a filter, and which of them may be counted together in a trend or a summary.
struct Selection {
    Selection() = default;
    Selection(const Logbook& logbook, const Filter& filter);

    /// Whether a game belongs in the trends: the player's own, unless none of them is.
    bool counts(const LoggedGame& game) const {
        return game.isGame() && !game.doubtful && !game.idle && (game.mine || !anyMine) &&
               game.drill->rules == rules && !game.isMatch();
    }
    /// Whether a game's score can be compared with the others'. If the selection has full games,
    /// only those can, since a drill may start with a preset score.
    bool comparable(const LoggedGame& game) const {
        return game.isGame() && (game.drill->fullGame || !fullGamesOnly) &&
               game.drill->rules == rules && !game.isMatch();
    }
    bool averaged(const LoggedGame& game) const { return game.isAveraged(withCutShort); }
    /// Whether it survived its transition, if it counts and came to one.
    std::optional<bool> survivedTransition(const LoggedGame& game) const {
        return counts(game) ? game.survivedTransition() : std::nullopt;
    }
    /// Counts the games among `some`, and takes the scores of the comparable ones.
    Summary summary(std::span<const LoggedGame* const> some) const;

    HeldGames games;
    /// Scores of different rule sets never mix: these are the NES's, or else the latest game's.
    RuleSet rules = RuleSet::Nes;
    bool withCutShort = false;
    bool fullGamesOnly = false;
    bool anyMine = false;
};

/// A value at a time or a line count, and the game that it comes from.
struct Point {
    double x = 0;
    double y = 0;
    std::int64_t game = 0;
    bool operator==(const Point&) const = default;
};
using Points = std::vector<Point>;

/// How many games a rolling figure looks back over: 20, or more in a long history.
int rollingWindow(std::size_t games);
/// The median of the window that ends at each point. A long series is thinned to 200 points at
/// most.
Points rollingMedian(const Points& points);
/// The points that beat all before them.
Points runningBest(const Points& points);

struct ShareTrend {
    Points share;
    Points low; ///< With `high`, the 95% Wilson interval.
    Points high;
};
/// As `rollingMedian`, but the share of ones among points that are 0 or 1.
ShareTrend rollingShare(const Points& points);

} // namespace rightwell
