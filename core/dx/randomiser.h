#pragma once

#include "handheld/dealer.h"

namespace rightwell::dx {

/// DX's randomiser. When it rolls the previous piece again, it deals the piece whose number is the
/// count of such repeats in a row. That count is nearly always 1, which is T.
struct Randomiser {
    /// The pieces in the order of the numbers that they have here.
    static constexpr std::string_view order = "ITZJLOS";

    unsigned last = 0;
    unsigned repeats = 0;
    unsigned cycle = 0;

    Piece roll(handheld::Dice& dice) {
        for (;;) {
            unsigned id = dice() % 8;
            if (id == pieceKinds) {
                id = cycle;
                cycle = (cycle + 1) % pieceKinds;
            }
            if (id != last) {
                follow(pieceOf(id));
                return pieceOf(id);
            }
            if (++repeats < 5)
                return pieceOf(repeats);
            repeats = 0;
        }
    }
    /// Takes note of a piece that was dealt.
    void follow(Piece piece) {
        last = unsigned(order.find(letterOf(piece)));
        repeats = 0;
    }
    bool operator==(const Randomiser&) const = default;

private:
    static Piece pieceOf(unsigned id) { return pieceFromLetter(order[id]).value_or(Piece::I); }
};

} // namespace rightwell::dx
