#pragma once

#include "nes/state.h"

namespace rightwell::nes {

/// The greatest B-Type height. The cartridge's menu stops at 5, but its pattern extends to 8.
inline constexpr int greatestHeight = 8;

constexpr int garbageRowsOf(int height) {
    return std::array<int, greatestHeight + 1>{0, 3, 5, 8, 10, 12, 14, 16, 18}[height];
}

/// Fills the bottom of the board for B-Type.
void makeGarbage(State& state);

} // namespace rightwell::nes
