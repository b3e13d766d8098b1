#pragma once

#include "review/grades.h"

namespace rightwell::coach {

/// A game that ended just short of the player's goal.
struct NearMiss {
    /// None unless three Tetrises on the last level, and a tenth of the goal, would have made it.
    static std::optional<NearMiss> of(const std::vector<Grade>& grades, std::int64_t score,
                                      std::int64_t goal);

    std::int64_t score = 0;
    int tetrises = 0; ///< That it was short by.
    /// How many needless burns would have made up the difference; 0 if all of them would not.
    int burns = 0;
};

/// Why a game ended.
struct Debrief {
    Cause cause = Cause::None;
    /// Of the turning point, or the one that added up to most in a decline.
    Habit habit = Habit::None;
    /// The first error from which the danger never came back, if one piece is to blame.
    std::optional<Grade> turningPoint;
    /// That piece, or else the one at which the trouble began: the spot to play again. In a game
    /// that was not lost, it is the costliest mistake.
    std::optional<Grade> spot;
    /// What the spot led to: the later errors that added most danger, in order. At most three.
    std::vector<Grade> sequel = {};
    int piecesAfterSpot = 0;
    int drought = 0;           ///< Its length, if that is the cause.
    int height = 0;            ///< Of the stack, if a drought or the height is the cause.
    int errors = 0;            ///< That added up, if that is the cause.
    int linesAtFirstError = 0; ///< Of those. It can come before the spot.
    std::optional<NearMiss> nearMiss = {};

    Death death() const { return {cause, habit}; }
};

/// `grades` are those of the whole game. One that reached its goal and was then left was not lost.
Debrief debriefOf(const std::vector<Grade>& grades, Outcome outcome, bool survived = false);

/// Whether a game that ends with these pieces was on its way to a top-out.
bool endsInTrouble(const std::vector<Grade>& grades);

/// The pieces up to the turning point that were steered on a healthy board. Errors in trouble
/// follow from those made there.
std::vector<Grade> gradesThatMatter(const std::vector<Grade>& grades, const Debrief& debrief);

/// A mistake on a board that could still be saved, and not after the game had turned.
bool isWorthFinding(const Grade& grade, const Debrief& debrief);

/// The turning point, and then the costliest mistakes that were the first on a healthy board.
std::vector<Grade> positionsWorthDrilling(const std::vector<Grade>& grades, const Debrief& debrief);

} // namespace rightwell::coach
