#pragma once

#include "nes/state.h"

namespace rightwell {

/// The rows above a raised floor, if there is one.
inline int depthOf(const nes::State& state) {
    return std::min(state.tunables.clearableRows, Well::rows);
}

/// For after a row is examined: the top-row bug moves a raised floor down with everything else.
inline void mendFloor(nes::State& state) {
    if (state.clear.count == 1 && state.clear.rows[0] == 0 && depthOf(state) < Well::rows)
        state.board.fillRow(depthOf(state), Block::Framed);
}

/// Pushes the stack up a row, losing its top one, and puts a new row under it, as the last of
/// the top `rows` rows.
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
