#pragma once

#include "statistics/maxout_chance.h"

#include <optional>

namespace rightwell {

/// The gap from a player's usual score to their goal, shared out among the three ways to close it.
struct Budget {
    /// By the latest whole games from `startLevel`. None with too few, or if the usual score
    /// reaches the goal. `games` are oldest first.
    static std::optional<Budget> of(const std::vector<PastGame>& games, int startLevel,
                                    nes::Region region, std::int64_t goal);

    std::int64_t usual = 0;
    // In points. The three add up to the gap.
    std::int64_t dyingEarly = 0;
    std::int64_t burnsBefore = 0; ///< The transition.
    std::int64_t burnsAfter = 0;

    std::int64_t gap() const { return dyingEarly + burnsBefore + burnsAfter; }
};

} // namespace rightwell
