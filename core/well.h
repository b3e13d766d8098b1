#pragma once

#include "piece.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rightwell {

/// What a cell holds. The NES has three kinds of block, which take their colours from the level;
/// the Game Boy games have one for each piece, and one for garbage.
enum class Block : std::uint8_t { None, Framed, First, Second, T, J, Z, O, S, L, I, Garbage };

constexpr Block blockOf(Piece piece) {
    return Block(int(Block::T) + indexOf(piece));
}

/// The cells that a player can see, without the falling piece. The handhelds' shorter well uses
/// only the bottom rows.
struct Well {
    static constexpr int columns = 10;
    static constexpr int rows = 20;
    static constexpr int size = columns * rows;

    std::array<Block, size> cells{};

    Block& at(int x, int y) { return cells[y * columns + x]; }
    Block at(int x, int y) const { return cells[y * columns + x]; }
    bool filled(int x, int y) const { return at(x, y) != Block::None; }
    /// A row as ten bits, column 0 the highest.
    unsigned rowBits(int y) const;
    /// Rows from the floor up to the first empty one.
    int height() const;
    /// Empty cells with a filled one somewhere above them.
    int holes() const;
    bool operator==(const Well&) const = default;
};

inline constexpr unsigned fullRowBits = 0x3FF;

/// Three hex digits a row, as in a trace.
std::string toHexRows(const Well& well);
std::optional<Well> fromHexRows(std::string_view text);

/// 200 characters, top row first: 0 for empty and 1 for filled, as other Tetris tools take it.
std::string toBoardString(const Well& well);
/// The same, with 1-3 for the kind of block.
std::string toBlockString(const Well& well);
std::optional<Well> fromBlockString(std::string_view text);

} // namespace rightwell
