#pragma once

#include "games/nes_game.h"

/// Plays a game with real buttons, for tests of what the trainers make of it.
namespace rightwell::testing {

/// Lets go of the pad until a frame has `event`. False if none does within a minute.
bool waitFor(NesGame& game, Event event);

/// Searches for taps, at most ten a second, that lock the piece in play at `target`, and plays
/// them up to the frame of the lock. False, with the game unchanged, if there are none.
bool lockAt(NesGame& game, const nes::Position& target);

/// `lockAt`, then on to the next spawn.
bool place(NesGame& game, const nes::Position& target);

NesGame played(const Setup& setup, const std::vector<Buttons>& inputs);

/// The cells that the trainers point out, as a well.
Well markedIn(const NesGame& game);

} // namespace rightwell::testing
