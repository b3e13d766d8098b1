#pragma once

#include "settings/actions.h"

class QKeyEvent;

namespace rightwell {

/// The event's key, identified by its place on the keyboard, as in `defaultKeys`.
Key keyOf(const QKeyEvent& event);

} // namespace rightwell
