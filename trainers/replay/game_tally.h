#pragma once

#include "games/game.h"
#include "statistics/tally.h"

namespace rightwell {

/// A tally of a game from where it stands now, with the piece in play counted.
Tally tallyFrom(const Game& game, bool beforeTransition);
/// Counts the frame that `game` has just played. `steered` says that a piece was in play before it.
void countFrame(Tally& tally, const Game& game, Events events, bool steered);

} // namespace rightwell
