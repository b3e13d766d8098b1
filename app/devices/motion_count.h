#pragma once

#include "devices/refresh_tracker.h"

#include <cmath>

namespace rightwell {

/// Counts the frames that a display shows for too few refreshes, or for too many.
struct MotionCount {
    int dropped = 0;
    int doubled = 0;

    /// A frame stayed for `refreshes`. At 144 Hz, two and three are both as they should be.
    void add(std::int64_t refreshes, double displayHertz, double gameHertz) {
        const int whole = RefreshTracker::refreshesPerFrame(displayHertz, gameHertz);
        const double usual = whole > 0 ? whole : displayHertz / gameHertz;
        dropped += int(double(refreshes) < std::max(std::floor(usual), 1.0));
        doubled += int(double(refreshes) > std::ceil(usual));
    }
};

} // namespace rightwell
