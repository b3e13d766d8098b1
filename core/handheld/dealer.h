#pragma once

#include "handheld/grid.h"

#include <random>

namespace rightwell::handheld {

/// std::mt19937's sequence, in half of its usual size.
using Dice =
    std::mersenne_twister_engine<std::uint32_t, 32, 624, 397, 31, 0x9908B0DF, 11, 0xFFFFFFFF, 7,
                                 0x9D2C5680, 15, 0xEFC60000, 18, 1812433253>;

/// Deals a list of pieces, and after it whatever one game's `Randomiser` rolls.
template <class Randomiser>
struct Dealer {
    Dice dice{1};
    Randomiser randomiser;
    std::string list;
    bool wraps = false; ///< The list comes round again, as it does for two players.
    std::size_t listed = 0;

    Piece deal() {
        if (wraps && listed == list.size())
            listed = 0;
        const auto given = listed < list.size() ? pieceFromLetter(list[listed++]) : std::nullopt;
        if (!given)
            return randomiser.roll(dice);
        randomiser.follow(*given);
        return *given;
    }
    bool operator==(const Dealer&) const = default;
};

/// Draws `count` rows of garbage, top row first, and sets the top `kept` of them on the floor.
inline void layGarbage(Grid& grid, Dice& dice, int count, int kept) {
    for (int i = 0; i < count; ++i) {
        Row row{};
        int filled = 0;
        for (Block& block : row) {
            if (dice() % 2 == 1 && ++filled < columns)
                block = Block::Garbage;
        }
        if (i < kept)
            grid.row(rows - kept + i) = row;
    }
}

} // namespace rightwell::handheld
