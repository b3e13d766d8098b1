#pragma once

#include "review/debrief.h"

namespace rightwell {

/// What one kind of error cost in one game, at one speed and on one side.
struct Loss {
    Habit habit = Habit::None;
    bool fast = false; ///< At level 19's speed or more.
    bool left = false;
    int count = 0;
    std::int64_t points = 0;
    int worstPiece = 0;
    std::int64_t worstPoints = 0;

    bool operator==(const Loss&) const = default;
};

/// Where a game's points went. Errors on a board that was already in trouble are left out.
struct Losses {
    static Losses of(const std::vector<coach::Grade>& grades, const coach::Debrief& debrief);

    std::array<int, 2> pieces{}; ///< Slow and fast.
    std::vector<Loss> kinds;

    bool operator==(const Losses&) const = default;
};

} // namespace rightwell
