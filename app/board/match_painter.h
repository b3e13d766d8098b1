#pragma once

#include "board/screen_layout.h"

namespace rightwell {

/// As `paintScene` and `differences`, for the two boards of a match.
void paintMatch(QPainter& painter, const MatchScene& scene, const ScreenLayout& layout,
                const QRegion& dirty);
QRegion differences(const MatchScene& before, const MatchScene& after, const ScreenLayout& layout);

} // namespace rightwell
