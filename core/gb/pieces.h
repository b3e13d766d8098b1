#pragma once

#include "nes/pieces.h"

namespace rightwell::gb {

namespace detail {

using nes::detail::around;
using Orientations = std::array<PieceCells, 2>;

// Unlike the NES's, these stand up on the left of their centre.
inline constexpr Orientations z{around({-1, 0}, {0, 1}, {1, 1}), around({0, -1}, {-1, 0}, {-1, 1})};
inline constexpr Orientations s{around({1, 0}, {-1, 1}, {0, 1}), around({-1, -1}, {-1, 0}, {0, 1})};
inline constexpr Orientations i{around({-1, 0}, {1, 0}, {2, 0}), around({0, -2}, {0, -1}, {0, 1})};

constexpr PieceCells offsetsOf(Piece piece, int rot) {
    switch (piece) {
    case Piece::Z: return z[rot];
    case Piece::S: return s[rot];
    case Piece::I: return i[rot];
    case Piece::O: return around({1, 0}, {0, 1}, {1, 1});
    default: return nes::shapeOf(piece).cells[rot];
    }
}

} // namespace detail

/// A piece somewhere in the well; by default where it spawns.
struct Position {
    Piece piece = Piece::T;
    int rot = 0;
    int x = 4;
    int y = 1;

    constexpr Position turned(int clockwise) const {
        const int count = nes::shapeOf(piece).orientations;
        return {piece, (rot + count + clockwise) % count, x, y};
    }
    constexpr PieceCells cells() const {
        PieceCells cells = detail::offsetsOf(piece, rot);
        for (Cell& cell : cells)
            cell = {cell.x + x, cell.y + y};
        return cells;
    }
    bool operator==(const Position&) const = default;
};

} // namespace rightwell::gb
