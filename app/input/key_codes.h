#pragma once

#include "input/actions.h"

class QKeyEvent;

/// All that differs between the platforms' keyboards.
namespace rightwell {

Key keyOf(const QKeyEvent& event);
/// Arrows; X and Z; C and Enter; R; Esc.
KeyMap defaultKeys();

} // namespace rightwell
