#include "recording/boards.h"

#include "nes/pieces.h"

#include <algorithm>
#include <vector>

namespace rightwell {
namespace {

/// A new piece is first seen within this many rows of the top.
constexpr int entryRows = 4;

bool hasShape(const std::vector<Cell>& cells, const PieceCells& shape) {
    // A shape's first cell is its centre, which must be one of the four.
    return std::ranges::any_of(cells, [&](Cell centre) {
        return std::ranges::all_of(shape, [&](Cell offset) {
            return std::ranges::count(cells, Cell{centre.x + offset.x, centre.y + offset.y}) > 0;
        });
    });
}

} // namespace

Well groundedCells(Well well) {
    std::fill_n(well.cells.begin(), (Well::rows - well.height()) * Well::columns, Block::None);
    return well;
}

std::optional<Piece> floatingPiece(const Well& well) {
    std::vector<Cell> cells;
    const int rowsAbove = Well::rows - well.height();
    for (int cell = 0; cell < rowsAbove * Well::columns; ++cell) {
        if (well.cells[cell] != Block::None)
            cells.push_back({cell % Well::columns, cell / Well::columns});
    }
    for (int kind = 0; kind < pieceKinds && cells.size() == 4; ++kind) {
        const nes::Shape& shape = nes::shapeOf(Piece(kind));
        for (int turn = 0; turn < shape.orientations; ++turn) {
            if (hasShape(cells, shape.cells[turn]))
                return Piece(kind);
        }
    }
    return std::nullopt;
}

Well lockedCellsAt(ngf::Frames frames, int frame) {
    const Well shown = frames[frame].well();
    Well well = groundedCells(shown);
    // On a tall stack no empty row separates the piece, so take it to be the cells that are new.
    for (int earlier = frame - 1; well == shown && earlier >= std::max(frame - 2, 0); --earlier) {
        const Well before = frames[earlier].well();
        for (int cell = 0; cell < entryRows * Well::columns; ++cell) {
            if (before.cells[cell] == Block::None)
                well.cells[cell] = Block::None;
        }
    }
    return well;
}

} // namespace rightwell
