#pragma once

#include "coach/costs.h"

namespace rightwell::coach {

/// What is plainly worse about one placement than another, the most telling first.
enum class Reason : std::uint8_t {
    TopsOut,
    MissesTetris,
    CoversWell,
    LeavesHole,
    TooHighForLeft,
    TooHighForRight,
    Burns,
    MissesBurn,
    NotReady,
    BuriesHole,
    NoPlaceForNext,
    FewerPiecesFit,
    Rougher,
    Higher,
    Shape, ///< Nothing so plain.
};

/// The first reason that is true of `played` and not of `better`, both made on `before`.
Reason reasonFor(const Stack& before, const Candidate& played, const Candidate& better, Piece next);

/// For the command line.
std::string_view nameOf(Reason reason);
/// For the player; not yet translated.
const char* wordsFor(Reason reason);

} // namespace rightwell::coach
