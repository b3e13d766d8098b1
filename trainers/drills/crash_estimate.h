#pragma once

#include "nes/state.h"

namespace rightwell {

/// TetrisGYM's estimate of the cycles that the cartridge would take over a frame, from the state
/// just before its points are added. `tenthOfItsSize` is for the 10th, 20th... such clear.
int scoringCycles(const nes::State& state, bool tenthOfItsSize);

/// Whether a frame of that length is interrupted at a place where the cartridge crashes. `strict`
/// takes in every place where it might.
bool isCrash(int cycles, bool strict);

} // namespace rightwell
