#pragma once

#include "buttons.h"

#include <QPainter>

namespace rightwell {

/// Paints an eight-button pad in the middle of `box`, with the buttons in `lit` highlighted.
void paintPad(QPainter& painter, const QRect& box, Buttons lit);

} // namespace rightwell
