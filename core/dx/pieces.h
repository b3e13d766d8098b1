#pragma once

#include "handheld/grid.h"

namespace rightwell::dx {

/// A piece somewhere in the well; by default where it spawns. `x` and `y` are the top left of the
/// square box in which it turns.
struct Position {
    Piece piece = Piece::T;
    int rot = 0;
    int x = 3;
    int y = 0;

    constexpr PieceCells cells() const {
        constexpr std::array<PieceCells, pieceKinds> spawned{{
            {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}}, // T
            {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}}, // J
            {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}, // Z
            {{{1, 1}, {2, 1}, {1, 2}, {2, 2}}}, // O
            {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}, // S
            {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}}, // L
            {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}, // I
        }};
        const int farSide = piece == Piece::I ? 3 : 2;
        PieceCells cells = spawned[indexOf(piece)];
        for (Cell& cell : cells) {
            for (int turn = 0; turn < rot; ++turn)
                cell = {farSide - cell.y, cell.x};
            cell = {cell.x + x, cell.y + y};
        }
        return cells;
    }

    /// Turned about the middle of the box.
    constexpr Position turned(int clockwise) const {
        return {piece, piece == Piece::O ? 0 : (rot + 4 + clockwise) % 4, x, y};
    }

    /// The turn that is tried when `turned` does not fit. Its centre is shifted towards the side to
    /// which the piece points.
    constexpr Position swung(int clockwise) const {
        constexpr std::array<Cell, 4> moves{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
        Position result = turned(clockwise);
        const Cell move = moves[clockwise > 0 ? rot : result.rot];
        const bool pointsDown = piece == Piece::L || piece == Piece::J || piece == Piece::T;
        const int sign = pointsDown ? clockwise : -clockwise;
        result.x += sign * move.x;
        result.y += sign * move.y;
        return result;
    }
    bool operator==(const Position&) const = default;
};

} // namespace rightwell::dx
