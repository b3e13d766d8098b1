#pragma once

#include "engine/horizon.h"
#include "engine/reach.h"
#include "games/game.h"
#include "games/identity.h"
#include "nes/state.h"

namespace rightwell::coach {

/// A piece that is to be placed.
struct Situation {
    Stack stack;
    FallingPiece falling;
    Piece next = Piece::T;
    nes::Progress progress;
    /// The line count at which the game is stopped. Without one, it goes on as far past level 29
    /// as the hands allow.
    std::optional<int> lastLine = {};

    /// As the rules stand between two frames, with a piece under control.
    static Situation of(const nes::State& state);
    /// The same. None while no piece is under control, and for a rule set without a coach.
    static std::optional<Situation> of(const Game& game);
    /// With a piece that has just appeared, and DAS as charged as it can be.
    static Situation of(const Well& well, Piece piece, Piece next, nes::Progress progress,
                        nes::Region region = nes::Region::Ntsc);

    Horizon horizon(Hands hands) const;
    /// What the rest of the game is worth, in points before this level multiplies them.
    float restOfGame(Hands hands) const { return horizon(hands).restOfGame(); }
    /// What the lines that these hands have left would pay as Tetrises.
    std::int64_t mostPointsLeft(Hands hands) const;
};

/// What a set-up leaves of some hands. DAS Only swallows quick presses, even those with which the
/// coach would charge DAS, so there everybody moves at the speed of a charged DAS.
Hands handsIn(const Setup& setup, Hands hands);

} // namespace rightwell::coach
