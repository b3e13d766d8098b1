#pragma once

#include "nes/pieces.h"

namespace rightwell::nes {

/// The cartridge's shift register, and the spawn count that it adds when it picks a piece.
struct Randomiser {
    std::uint16_t bits = 0x8988;
    std::uint8_t spawnCount = 0;

    constexpr void step() {
        const unsigned feedback = ((bits >> 1U) ^ (bits >> 9U)) & 1U;
        bits = std::uint16_t((bits >> 1U) | (feedback << 15U));
    }
    constexpr int high() const { return bits >> 8U; }

    /// `last` is the piece picked before; a game's first pick has none.
    constexpr Piece pick(std::optional<Piece> last) {
        ++spawnCount;
        const int roll = (high() + spawnCount) % 8;
        if (roll != pieceKinds && Piece(roll) != last)
            return Piece(roll);
        step();
        return Piece((high() % 8 + (last ? shapeOf(*last).id : 0)) % pieceKinds);
    }
    bool operator==(const Randomiser&) const = default;
};

} // namespace rightwell::nes
