#pragma once

#include "buttons.h"

#include <QPainter>

namespace rightwell {

/// An eight-button pad in the middle of `box`, with `lit` lit.
void paintPad(QPainter& painter, const QRect& box, Buttons lit);

} // namespace rightwell
