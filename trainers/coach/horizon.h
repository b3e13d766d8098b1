#pragma once

#include "coach/hands.h"

namespace rightwell::coach {

/// What lies ahead of a stack: all that its value depends on, besides itself and the next piece.
struct Horizon {
    /// The end of the game, and a change of speed, are reckoned with from this many lines before.
    static constexpr int endInSight = 20;
    static constexpr int speedInSight = 12;

    int framesPerRow = 3;
    int hertz = Hands::slowest;
    int linesLeft = 100;
    int linesToFaster = 0; ///< Until a row takes a frame less; 0 if that is not in sight.

    Horizon after(int cleared) const {
        Horizon next = *this;
        if (linesLeft <= endInSight)
            next.linesLeft -= cleared;
        if (linesToFaster > 0) {
            next.linesToFaster = linesToFaster > cleared ? linesToFaster - cleared : 0;
            next.framesPerRow -= int(next.linesToFaster == 0);
        }
        return next;
    }
};

} // namespace rightwell::coach
