#pragma once

#include "engine/advisor.h"

namespace rightwell::coach {

/// What is plainly worse about one placement than another, the most telling first.
enum class Reason : std::uint8_t {
    TopsOut,
    MissesTetris,
    CoversWell,
    LeavesHole,
    LeavesWellShut, ///< The better placement opens it.
    LeavesGap,      ///< The better placement fills an empty cell under an overhang.
    LeavesHoleShut, ///< The better placement burns the rows that cover one.
    TooHighForLeft,
    TooHighForRight,
    Burns,
    MissesBurn,
    NotReady,
    BuriesHole,
    LosesCharge,
    NoPlaceForNext,
    SpoilsNext, ///< Within reach, the next piece's best placement burns or covers a cell.
    NeedsLongBar,
    TightOnLeft,
    FewerPiecesFit,
    Rougher,
    Higher,
    Shape, ///< Nothing so plain.
};

/// The first reason that is true of `played` and not of `better`.
Reason reasonFor(const Situation& before, Advisor& advisor, const Candidate& played,
                 const Candidate& better);

/// The empty cells that were open to the sky, and that a placement leaves covered.
int cellsCoveredBy(const Stack& before, const nes::Position& position);

/// For the command line.
std::string_view nameOf(Reason reason);
/// What the better placement achieves, for the player; not yet translated.
const char* wordsFor(Reason reason);

} // namespace rightwell::coach
