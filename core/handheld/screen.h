#pragma once

#include "handheld/state.h"
#include "view.h"

namespace rightwell::handheld {

/// What both games show alike. `cells` are those of the piece, if it is in play.
inline View viewOf(const State& state, RuleSet rules, Piece piece, PieceCells cells, Das das) {
    View view;
    view.rules = rules;
    view.rows = rows;
    view.well = state.grid.well();
    for (int y = 0; y < rows; ++y)
        view.clearing[y + rowsAbove] = state.full[y];
    for (Cell& cell : cells)
        cell.y += rowsAbove;
    if (state.inPlay)
        view.falling = DrawnPiece{cells, blockOf(piece)};
    if (state.preview)
        view.next = state.next;
    view.score = state.score;
    view.lines = state.goalLines > 0 ? std::max(state.goalLines - state.lines, 0) : state.lines;
    view.level = state.level;
    view.dealt = state.dealt;
    // The counter runs down to a shift, and a gauge fills up.
    view.fullDas = das.delay - 1;
    view.das = state.das == 0 ? 0 : std::max(das.delay - state.das, 0);
    view.held = state.held;
    if (state.end == End::ToppedOut)
        view.curtainRows = std::clamp((state.framesSinceEnd - 48) / 4, 0, Well::rows);
    view.paused = state.paused;
    view.over = state.over();
    return view;
}

} // namespace rightwell::handheld
