#pragma once

#include "nes/scoring.h"

#include <optional>

namespace rightwell {

/// What a game has earned: a rocket, or in B-Type a balloon flight while the bonus is counted.
struct Ending {
    nes::Rocket rocket = nes::Rocket::None;
    std::optional<int> bonus;
    std::int64_t score = 0;
    int band = 0; ///< How many musicians play on the ground.
    int countedAtOnce = 100;
};

} // namespace rightwell
