#pragma once

#include "coach/outlook.h"
#include "coach/reach.h"
#include "nes/state.h"
#include "setup/setup.h"

namespace rightwell::coach {

/// A piece that is to be placed.
struct Situation {
    Stack stack;
    Flight flight;
    Piece next = Piece::T;
    nes::Progress progress;
    /// The line count at which the game is stopped. Without one, it goes on past level 29.
    std::optional<int> lastLine = {};

    /// As the rules stand between two frames, with a piece under control.
    static Situation of(const nes::State& state);
    /// With a piece that has just appeared, and DAS as charged as it can be.
    static Situation of(const Well& well, Piece piece, Piece next, nes::Progress progress,
                        nes::Region region = nes::Region::Ntsc);

    Outlook outlook(Hands hands) const;
    /// What the rest of the game is worth, in points before this level multiplies them.
    float life() const;
};

/// Whether a game is one that the coach understands: the NES's A-Type, with the usual board and
/// controls.
bool isCoachable(const Setup& setup);
/// What a set-up leaves of some hands: in DAS Only nobody taps.
Hands handsIn(const Setup& setup, Hands hands);

} // namespace rightwell::coach
