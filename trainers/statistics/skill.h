#pragma once

#include "statistics/maxout_chance.h"

namespace rightwell {

/// A player's chances, at one speed, of topping out and of each size of clear.
struct Skill {
    double risk = 0;               ///< Of topping out before the next clear.
    std::array<double, 4> sizes{}; ///< Otherwise, the chances of a Single up to a Tetris.
    /// Replaces `risk` on the first level after a change to this speed.
    std::optional<double> riskOnArrival = {};
    double pushDownALine = 0; ///< In points.
};

/// By level; every level from 29 on is as fast as 29.
using Skills = std::array<Skill, nes::killScreen + 1>;

/// The player's skill at every speed, estimated for speeds not yet played. `games` are oldest
/// first.
Skills skillsOf(nes::Region region, const std::vector<PastGame>& games);

} // namespace rightwell
