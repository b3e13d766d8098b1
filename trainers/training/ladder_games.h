#pragma once

#include "engine/weights.h"

namespace rightwell::coach {

/// Plays the simulated person's games for every cell of the ladder. Only the coach's network is
/// used.
Ladder measureLadder(const Weights& weights, int games);

} // namespace rightwell::coach
