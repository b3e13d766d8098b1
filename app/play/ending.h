#pragma once

#include "nes/scoring.h"

#include <QPainter>

namespace rightwell {

/// What a game has earned: a rocket, or in B-Type a balloon flight while the bonus is counted.
struct Ending {
    nes::Rocket rocket = nes::Rocket::None;
    std::optional<int> bonus;
    std::int64_t score = 0;
    int band = 0; ///< How many musicians play on the ground.
    int countedAtOnce = 100;

    /// After this many frames nothing moves any more.
    int length() const;
    /// How much of the bonus has gone into the score: some of it every two frames.
    int bonusCounted(int frame) const;
};

/// Fills `box` with one frame of an ending.
void paintEnding(QPainter& painter, const QRect& box, const Ending& ending, int frame);

} // namespace rightwell
