#pragma once

#include "coach/situation.h"
#include "recording/recording.h"
#include "replay/replay.h"

namespace rightwell::coach {

/// What the buttons show of a player's intent with one piece.
struct Handling {
    /// Directions in which the stack stopped the piece, or that were still wanted as it landed.
    Buttons wanted;
    bool turnFailed = false;
    /// The frame of the first move that came after the piece had seemed settled, tucks aside.
    std::optional<int> correctedAt;
};

/// One piece of a game: how things stood, and where it went.
struct Turn {
    int piece = 0; ///< Its place in `Playback::pieces`.
    Situation situation;
    Placement played;
    Handling handling = {};
    bool afterTransition = false;
};

/// The pieces that were the player's own: none from before a takeover, and none at all of a game
/// that the coach does not understand.
std::vector<Turn> turnsOf(const Replay& replay);
/// The pieces whose placement follows from the boards before and after them.
std::vector<Turn> turnsOf(const Recording& recording);

/// The slowest hands that could have made nearly all of these placements.
Hands handsShownBy(const std::vector<Turn>& turns);
/// How soon the player's corrections begin, in frames; none with too few of them.
std::optional<int> reactionShownBy(const std::vector<Turn>& turns);

} // namespace rightwell::coach
