#pragma once

#include "games/match.h"

namespace rightwell {

inline constexpr int replayVersion = 1;

/// A game: its set-up, and the buttons held on each frame.
struct Replay {
    Setup setup;
    std::vector<Buttons> inputs;
    /// The second player's, frame for frame, in a match. Otherwise empty.
    std::vector<Buttons> rivalInputs = {};
    /// The garbage rows that reach each player, by frame. Only a match over a link has any.
    std::map<std::size_t, std::array<std::uint8_t, 2>> garbage = {};

    MatchInput inputOn(std::size_t frame) const;
    /// Adds a frame to a match.
    void append(const MatchInput& input);
    bool operator==(const Replay&) const = default;
};

/// Reads a `.replay` file's UTF-8 text. Throws BadInput with the line at fault.
Replay readReplay(std::string_view text);
std::string writeReplay(const Replay& replay);

} // namespace rightwell
