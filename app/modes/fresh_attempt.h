#pragma once

#include "games/game.h"
#include "replay/replay.h"

class QRandomGenerator;

namespace rightwell {

/// A drill's start with a fresh random state. `held` is what the player holds as it begins, and
/// `previous` is the game before, if there was one.
Replay freshAttempt(Replay replay, Buttons held, const Game* previous, QRandomGenerator& random);

} // namespace rightwell
