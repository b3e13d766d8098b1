#include "handheld/grid.h"

#include <algorithm>

namespace rightwell::handheld {

bool Grid::fits(const PieceCells& cells) const {
    return std::ranges::all_of(cells, [this](Cell cell) {
        return cell.x >= 0 && cell.x < columns && cell.y < rows &&
               (cell.y < -1 || row(cell.y)[cell.x] == Block::None);
    });
}

void Grid::write(const PieceCells& cells, Block block) {
    for (const Cell cell : cells) {
        if (cell.y >= -1 && cell.y < rows)
            row(cell.y)[cell.x] = block;
    }
}

RowSet Grid::fullRows(int fromRow) const {
    RowSet full;
    for (int y = fromRow; y < rows; ++y)
        full[y] = std::ranges::count(row(y), Block::None) == 0;
    return full;
}

void Grid::collapse(int y) {
    for (; y > 0; --y)
        row(y) = row(y - 1);
}

void Grid::raise(int count, int hole) {
    Row garbage;
    garbage.fill(Block::Garbage);
    garbage[hole] = Block::None;
    for (int y = 0; y < rows; ++y)
        row(y) = y + count < rows ? row(y + count) : garbage;
}

Well Grid::well() const {
    Well well;
    for (int y = 0; y < rows; ++y)
        std::ranges::copy(row(y), &well.at(0, y + rowsAbove));
    return well;
}

void Grid::setWell(const Well& well) {
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x)
            row(y)[x] = well.filled(x, y + rowsAbove) ? Block::Garbage : Block::None;
    }
}

} // namespace rightwell::handheld
