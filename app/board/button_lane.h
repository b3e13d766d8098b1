#pragma once

#include "buttons.h"

#include <QPainter>

namespace rightwell {

/// The buttons of one piece, frame by frame: a bar for each press, the directions above the turns.
/// `box` is as wide as `frames` of them.
void paintButtonLane(QPainter& painter, const QRect& box, const std::vector<Buttons>& inputs,
                     int frames, const QColor& colour,
                     const std::array<QString, 2>& turnSigns = {"A", "B"});

} // namespace rightwell
