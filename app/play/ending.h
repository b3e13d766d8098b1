#pragma once

#include "nes/scoring.h"

#include <QPainter>

namespace rightwell {

/// What a game has earned: a rocket, or in B-Type a balloon flight while the bonus is counted.
struct Ending {
    nes::Rocket rocket = nes::Rocket::None;
    std::optional<int> bonus;
    std::int64_t score = 0;

    /// After this many frames nothing moves any more.
    int length() const;
    /// How much of the bonus has gone into the score: 100 points every two frames.
    int bonusCounted(int frame) const;
};

/// Fills `box` with one frame of an ending.
void paintEnding(QPainter& painter, const QRect& box, const Ending& ending, int frame);

} // namespace rightwell
