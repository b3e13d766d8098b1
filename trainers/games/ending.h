#pragma once

#include "nes/scoring.h"

#include <array>
#include <optional>

namespace rightwell {

/// What a game has earned: a rocket, or in B-Type a balloon flight while the bonus is counted.
struct Ending {
    nes::Rocket rocket = nes::Rocket::None;
    std::optional<int> bonus;
    std::int64_t score = 0;
    int band = 0; ///< How many musicians play on the ground.
    int countedAtOnce = 100;
    bool operator==(const Ending&) const = default;
};

/// How a rule set celebrates the end of a game.
struct Celebration {
    enum class Kind : std::uint8_t { None, Rocket, Bonus, Band };

    /// Where the points came from, for a cartridge that counts them up.
    struct Breakdown {
        std::array<int, 5> clears{}; ///< By their rows.
        int level = 0;
        std::int64_t dropPoints = 0;
    };

    Kind kind = Kind::None;
    std::optional<Ending> ending = {};
    std::optional<Breakdown> breakdown = {};

    static Celebration ofRocket(nes::Rocket rocket, std::int64_t score) {
        if (rocket == nes::Rocket::None)
            return {};
        return {Kind::Rocket, Ending{rocket, {}, score}};
    }
};

} // namespace rightwell
