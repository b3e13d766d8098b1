#pragma once

#include "statistics/maxout_chance.h"
#include "statistics/stack.h"

#include <functional>
#include <optional>
#include <vector>

namespace rightwell {

/// What a game is measured against.
struct PaceTargets {
    std::optional<int> paceTarget;
    /// In place of a target: the score of the player's best game at each line count.
    std::vector<std::int64_t> bestByLines;
    std::optional<MaxoutChance> chance = {};
    /// The share of a board's danger that is its own, for this player. Set with the chance.
    std::function<double(const BoardAtSpawn&, const nes::Progress&)> troubleOf = {};

    /// The score that is exactly on pace.
    std::optional<std::int64_t> onPace(int lines) const;
};

} // namespace rightwell
