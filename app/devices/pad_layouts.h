#pragma once

#include "settings/actions.h"

#include <QList>

namespace rightwell {

/// The layouts that a pad with this SDL mapping may have, the likeliest first; none if the mapping
/// lacks a button. A mapping is only a guess: a pad's d-pad may be switched to act as its stick,
/// and SDL names the buttons of some Nintendo pads by their labels whatever it is asked.
QList<PadMap> layoutsOf(const QString& sdlMapping);

} // namespace rightwell
