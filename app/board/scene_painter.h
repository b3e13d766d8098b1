#pragma once

#include "board/screen_layout.h"

namespace rightwell {

/// Paints the parts of a scene that touch `dirty`. It needs no widget.
void paintScene(QPainter& painter, const Scene& scene, const ScreenLayout& layout,
                const QRegion& dirty);

/// The parts that look different in two scenes of one layout.
QRegion differences(const Scene& before, const Scene& after, const ScreenLayout& layout);

} // namespace rightwell
