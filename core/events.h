#pragma once

#include "flags.h"

namespace rightwell {

enum class Event : std::uint8_t {
    Moved,
    Rotated,
    Locked,
    WipeStarted, ///< Full rows were found; `Events::rows` says how many.
    Scored,      ///< A piece was paid for; `Events::rows` were cleared, perhaps none.
    LevelUp,
    Spawned,
    PauseToggled,
    ToppedOut,
    Finished, ///< The game reached its goal, such as the last line of B-Type.
};

/// What one frame did. Sound, statistics and animation read these, not changes in the state.
struct Events : Flags<Event, std::uint16_t> {
    std::uint8_t rows = 0;
    bool operator==(const Events&) const = default;
};

} // namespace rightwell
