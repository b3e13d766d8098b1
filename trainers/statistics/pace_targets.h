#pragma once

#include "nes/levels.h"

#include <functional>
#include <optional>
#include <vector>

namespace rightwell {

/// What a game is measured against.
struct PaceTargets {
    std::optional<int> paceTarget;
    /// In place of a target: the score of the player's best game at each line count.
    std::vector<std::int64_t> bestByLines;
    /// The chance of a maxout from a position; gives nothing if too little is known.
    std::function<std::optional<double>(const nes::Progress&, std::int64_t)> chance;

    /// The score that is exactly on pace.
    std::optional<std::int64_t> onPace(int lines) const;
};

} // namespace rightwell
