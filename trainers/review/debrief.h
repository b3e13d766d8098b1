#pragma once

#include "review/grades.h"

namespace rightwell::coach {

/// Why a game ended.
struct Debrief {
    Cause cause = Cause::None;
    /// The piece that took a healthy game and made it not so, if one piece is to blame.
    std::optional<Grade> turningPoint;
    /// That piece, or else the one at which the trouble began: the spot to play again. In a game
    /// that was not lost, it is the costliest mistake.
    std::optional<Grade> spot;
    int piecesAfterSpot = 0;
    int drought = 0; ///< Its length, if that is the cause.
    int height = 0;  ///< Of the stack, if a drought or the height is the cause.
    int errors = 0;  ///< That added up, if that is the cause.
};

/// `grades` are those of the whole game. One that reached its goal and was then left was not lost.
Debrief debriefOf(const std::vector<Grade>& grades, Outcome outcome, bool survived = false);

/// Whether the player meant to build on, where the coach would have come down.
bool isGreedy(const Grade& grade);
/// The pieces that were steered on a healthy board. Errors in trouble follow from those made there.
std::vector<Grade> gradesThatMatter(const std::vector<Grade>& grades);
/// A mistake on a board that could still be saved.
bool isWorthFinding(const Grade& grade);
/// The turning point, and then the costliest mistakes that were the first on a healthy board.
std::vector<Grade> positionsWorthDrilling(const std::vector<Grade>& grades, const Debrief& debrief);

} // namespace rightwell::coach
