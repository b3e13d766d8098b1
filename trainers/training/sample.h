#pragma once

#include "engine/costs.h"

namespace rightwell::coach {

/// What one stack turned out to cost, with one piece to come.
struct Sample {
    Features features;
    Piece piece;
    Cost cost;
    float restOfGame;
};

/// By the cartridge's odds. `roll` is from 0 to 31.
inline Piece pieceAfter(Piece last, int roll) {
    float left = float(roll) / 32;
    int kind = 0;
    while (kind + 1 < pieceKinds && (left -= oddsAfter(last)[kind]) >= 0)
        ++kind;
    return Piece(kind);
}

} // namespace rightwell::coach
