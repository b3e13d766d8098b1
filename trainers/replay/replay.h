#pragma once

#include "buttons.h"
#include "games/setup.h"

namespace rightwell {

inline constexpr int replayVersion = 1;

/// A game: its set-up, and the buttons held on each frame.
struct Replay {
    Setup setup;
    std::vector<Buttons> inputs;
    /// The second player's, frame for frame, in a match. Otherwise empty.
    std::vector<Buttons> rivalInputs = {};

    Buttons rivalOn(std::size_t frame) const {
        return frame < rivalInputs.size() ? rivalInputs[frame] : Buttons{};
    }
    bool operator==(const Replay&) const = default;
};

/// Reads a `.replay` file's UTF-8 text. Throws BadInput with the line at fault.
Replay readReplay(std::string_view text);
std::string writeReplay(const Replay& replay);

} // namespace rightwell
