#pragma once

#include "well.h"

/// What can be said of the locked cells alone.
namespace rightwell {

struct StackShape {
    static StackShape of(const Well& well) { return {well.height(), well.holes()}; }

    int height = 0;
    int holes = 0;
    bool operator==(const StackShape&) const = default;
};

/// Whether a person is likely to top out soon from this stack, at this speed.
bool isInTrouble(StackShape stack, int framesPerRow);

/// Four rows lack only the same column, which is open to the top and closed below them.
bool isTetrisReady(const Well& well);

} // namespace rightwell
