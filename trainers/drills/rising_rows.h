#pragma once

#include "nes/state.h"

namespace rightwell {

/// How many rows are in play: those above a raised floor, or else the whole well.
inline int depthOf(const nes::State& state) {
    return std::min(state.tunables.clearableRows, Well::rows);
}

/// Call at `Moment::RowExamined`. Restores the top row of a raised floor, which the top-row bug
/// (see `Board::removeRow`) has moved down with the rest of the board.
inline void mendFloor(nes::State& state) {
    if (state.clear.count == 1 && state.clear.rows[0] == 0 && depthOf(state) < Well::rows)
        state.board.fillRow(depthOf(state), Block::Framed);
}

/// Moves the top `rows` rows up by one, losing the highest, and fills the row that this frees,
/// except for `hole`.
inline void insertRow(nes::State& state, std::optional<int> hole = std::nullopt,
                      int rows = Well::rows) {
    Well well = state.board.well();
    std::shift_left(well.cells.begin(), well.cells.begin() + rows * Well::columns, Well::columns);
    for (int x = 0; x < Well::columns; ++x)
        well.at(x, rows - 1) = x == hole ? Block::None : Block::Framed;
    state.board.setWell(well);
    state.redraw = 0;
}

} // namespace rightwell
