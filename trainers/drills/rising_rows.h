#pragma once

#include "nes/state.h"

namespace rightwell {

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
