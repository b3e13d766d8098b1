#pragma once

#include "settings/actions.h"

/// The default keys, whose codes differ between platforms.
namespace rightwell {

/// Arrows; X and Z; C and Enter; R; Esc.
KeyMap defaultKeys();
/// W, S, A and D with G and F; the arrows with the full stop and the comma.
SharedKeyMap defaultSharedKeys();

} // namespace rightwell
