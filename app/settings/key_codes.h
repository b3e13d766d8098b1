#pragma once

#include "settings/actions.h"

class QKeyEvent;

/// All that differs between the platforms' keyboards.
namespace rightwell {

Key keyOf(const QKeyEvent& event);
/// Arrows; X and Z; C and Enter; R; Esc.
KeyMap defaultKeys();
/// W, S, A and D with G and F; the arrows with the full stop and the comma.
SharedKeyMap defaultSharedKeys();

} // namespace rightwell
