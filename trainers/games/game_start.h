#pragma once

#include "buttons.h"

#include <functional>
#include <optional>

namespace rightwell {

/// What a rule set may use to give a fresh attempt its random state.
struct FreshStart {
    std::uint16_t randomBits = 0; ///< Never 0 or 1, which the NES's register cannot leave.
    std::function<std::uint32_t()> draw;
    Buttons held; ///< What the player holds as the game begins.
};

/// What is worth telling a player about a game that has not begun.
struct StartSummary {
    struct LevelUp {
        int level = 0;
        int lines = 0;
    };

    int level = 0;
    int lines = 0;
    std::optional<int> framesPerRow = {};
    std::optional<int> bonusForWin = {};
    std::optional<LevelUp> nextLevel = {};
    std::optional<LevelUp> killScreen = {}; ///< Unless that is the next level.
};

} // namespace rightwell
