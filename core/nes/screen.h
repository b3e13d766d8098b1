#pragma once

#include "nes/state.h"
#include "view.h"

namespace rightwell::nes {

/// What the console would have on screen, the wipe and the Tetris flash included.
View viewOf(const State& state);

} // namespace rightwell::nes
