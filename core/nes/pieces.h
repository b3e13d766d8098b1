#pragma once

#include "piece.h"
#include "well.h"

namespace rightwell::nes {

struct Shape {
    int id; ///< The cartridge's number for the piece, which the randomiser adds to its roll.
    Block block;
    int orientations;
    std::array<PieceCells, 4> cells;
};

namespace detail {

constexpr Shape turning(int id, Block block, PieceCells cells) {
    Shape shape{id, block, 4, {}};
    for (PieceCells& orientation : shape.cells) {
        orientation = cells;
        for (Cell& cell : cells)
            cell = {-cell.y, cell.x};
    }
    return shape;
}

constexpr PieceCells around(Cell a, Cell b, Cell c) {
    return {Cell{0, 0}, a, b, c};
}

inline constexpr std::array<Shape, pieceKinds> shapes{
    turning(2, Block::Framed, around({-1, 0}, {1, 0}, {0, 1})),
    turning(7, Block::Second, around({-1, 0}, {1, 0}, {1, 1})),
    Shape{8, Block::First, 2, {around({-1, 0}, {0, 1}, {1, 1}), around({1, -1}, {1, 0}, {0, 1})}},
    Shape{10, Block::Framed, 1, {around({-1, 0}, {-1, 1}, {0, 1})}},
    Shape{11, Block::Second, 2, {around({1, 0}, {-1, 1}, {0, 1}), around({0, -1}, {1, 0}, {1, 1})}},
    turning(14, Block::First, around({-1, 0}, {1, 0}, {-1, 1})),
    Shape{
        18, Block::Framed, 2, {around({-2, 0}, {-1, 0}, {1, 0}), around({0, -2}, {0, -1}, {0, 1})}},
};

} // namespace detail

constexpr const Shape& shapeOf(Piece piece) {
    return detail::shapes[indexOf(piece)];
}

/// A piece somewhere on the board; by default where it spawns.
struct Position {
    Piece piece = Piece::T;
    int rot = 0;
    int x = 5;
    int y = 0;

    constexpr Position moved(int dx, int dy) const { return {piece, rot, x + dx, y + dy}; }
    constexpr Position turned(int clockwise) const {
        const int count = shapeOf(piece).orientations;
        return {piece, (rot + count + clockwise) % count, x, y};
    }
    constexpr PieceCells cells() const {
        PieceCells cells = shapeOf(piece).cells[rot];
        for (Cell& cell : cells)
            cell = {cell.x + x, cell.y + y};
        return cells;
    }
    bool operator==(const Position&) const = default;
};

} // namespace rightwell::nes
