#pragma once

#include "engine/situation.h"
#include "player/handling.h"
#include "recording/recording.h"
#include "replay/replay.h"

namespace rightwell::coach {

/// One piece of a game: how things stood, and where it went.
struct Turn {
    int piece = 0; ///< Its place in `Playback::pieces`.
    Situation situation;
    Placement played;
    std::optional<Handling> handling = {}; ///< A console recording has no buttons.
    bool afterTransition = false;
    /// The latest earlier piece that appeared with DAS charged.
    std::optional<int> lastCharged = {};

    bool hasLostCharge() const { return lastCharged && !situation.falling.isCharged(); }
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
