#pragma once

#include "platform/key_system.h"
#include "settings/actions.h"

namespace rightwell {

/// Arrows; X and Z; C and Enter; R; Esc.
KeyMap defaultKeys(KeySystem system = thisKeySystem);
/// W, S, A and D with G and F; the arrows with the full stop and the comma.
SharedKeyMap defaultSharedKeys(KeySystem system = thisKeySystem);

} // namespace rightwell
