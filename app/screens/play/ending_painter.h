#pragma once

#include "games/ending.h"

#include <QPainter>

namespace rightwell {

/// After this many frames nothing moves any more.
int lengthOf(const Ending& ending);
/// How much of the bonus has gone into the score: some of it every two frames.
int bonusCounted(const Ending& ending, int frame);

/// Fills `box` with one frame of an ending.
void paintEnding(QPainter& painter, const QRect& box, const Ending& ending, int frame);

} // namespace rightwell
