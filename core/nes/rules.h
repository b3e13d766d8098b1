#pragma once

#include "nes/seams.h"

namespace rightwell::nes {

/// The state of a cartridge whose menus have just been left.
State newGame(Region region, Mode mode, int level, int height);

/// Picks the first two pieces and makes B-Type's garbage. Takes no input.
void setUp(State& state, Seams& seams);

/// Plays one frame with `held` down, and leaves what happened in `state.events`.
void step(State& state, Buttons held, Seams& seams);

/// Adds to the score, up to the cap if there is one.
void award(State& state, std::int64_t points);

void topOut(State& state);
/// Ends the game as lost, on a picture that no longer changes.
void freeze(State& state);
/// Ends the game as won.
void finish(State& state);

} // namespace rightwell::nes
