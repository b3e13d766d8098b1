#pragma once

#include "settings/actions.h"

class QKeyEvent;

namespace rightwell {

/// By its place on the keyboard, as `defaultKeys` knows keys on this platform.
Key keyOf(const QKeyEvent& event);

} // namespace rightwell
