#pragma once

#include "handheld/dealer.h"

namespace rightwell::gb {

/// The Game Boy's randomiser. The cartridge means to avoid three of a kind in a row, but compares
/// the pieces' numbers with a bitwise OR, and so deals L least often.
struct Randomiser {
    /// The pieces in the order of the cartridge's numbers for them.
    static constexpr std::string_view order = "LJIOZST";

    unsigned older = 0;
    unsigned newer = 0;

    Piece roll(handheld::Dice& dice) {
        unsigned id = dice() % pieceKinds;
        for (int again = 0; again < 2 && (older | newer | id) == older; ++again)
            id = dice() % pieceKinds;
        const Piece piece = pieceFromLetter(order[id]).value_or(Piece::L);
        follow(piece);
        return piece;
    }
    /// Takes note of a piece that was dealt.
    void follow(Piece piece) {
        older = newer;
        newer = unsigned(order.find(letterOf(piece)));
    }
    bool operator==(const Randomiser&) const = default;
};

} // namespace rightwell::gb
