#pragma once

#include "player/self_play.h"

namespace rightwell::coach {

/// The chance of each fault, for a piece that allows it.
struct SlipRates {
    double tapShort = 0;
    double tapTooFar = 0;
    double wrongTurn = 0;
    double lateStart = 0;
    double mistimedTuck = 0;
    double poorChoice = 0;

    /// A person's mix of faults, on about this share of the pieces.
    static SlipRates typical(double share);
    SlipRates times(double factor) const;
};

/// Somebody who sees what the coach sees, but does not always do it.
struct SimulatedPlayer {
    Hands hands;
    SlipRates slips = {};
    /// Above 1, the player takes more risk for a Tetris than pays; below 1, less.
    float aggression = 1;
    /// How many times more often the player slips at level 19's speed and above.
    double slipsFrom19 = 1;
    /// How many placements are judged by the next piece too. With none, a game takes a tenth as
    /// long.
    int lookAhead = Advisor::enough;
};

/// Plays on from the end of `start` by pressing buttons. The same seed gives the same slips.
Replay simulate(Replay start, const Network& network, const SimulatedPlayer& player,
                std::uint32_t seed, Stop stop = {});

} // namespace rightwell::coach
