#pragma once

#include "engine/chase.h"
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
    std::int64_t score = 0;
    /// In a match, what the rival will end on. It takes the place of the player's goal.
    std::optional<Target> rival = {};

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
    /// The rival's score, or a goal that is near. With one, a person is judged by the chance of
    /// reaching it, and not by points.
    std::optional<Target> target(Hands hands) const;
    /// None without a target or a skill, and once the target is as good as lost.
    std::optional<Chase> chase(Hands hands) const;
    /// What the lines that these hands have left would pay as Tetrises.
    std::int64_t mostPointsLeft(Hands hands) const;
};

/// What a set-up leaves of some hands. DAS Only swallows quick presses, even those with which the
/// coach would charge DAS, so there everybody moves at the speed of a charged DAS.
Hands handsIn(const Setup& setup, Hands hands);

} // namespace rightwell::coach
