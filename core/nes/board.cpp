#include "nes/board.h"

#include <algorithm>

namespace rightwell::nes {

bool Board::fits(const Position& position) const {
    return std::ranges::all_of(shapeOf(position.piece).cells[position.rot], [&](Cell offset) {
        const int x = position.x + offset.x;
        const int y = position.y + offset.y;
        return x >= 0 && x < Well::columns && y >= -2 && y < Well::rows && at(x, y) == Block::None;
    });
}

void Board::write(const Position& position) {
    for (const Cell cell : position.cells())
        at(cell.x, cell.y) = shapeOf(position.piece).block;
}

bool Board::isFull(int row) const {
    for (int x = 0; x < Well::columns; ++x) {
        if (at(x, row) == Block::None)
            return false;
    }
    return true;
}

void Board::fillRow(int row, Block block) {
    for (int x = 0; x < Well::columns; ++x)
        at(x, row) = block;
}

void Board::removeRow(int row) {
    // The top-row bug: with no row above, the cartridge's count wraps and the whole page moves.
    // The bottom row leaves the board, and the full row survives as row 1.
    const int moved = row == 0 ? int(m_store.size()) - Well::columns : row * Well::columns;
    std::copy_backward(m_store.begin(), m_store.begin() + moved,
                       m_store.begin() + moved + Well::columns);
    fillRow(0, Block::None);
}

Well Board::well() const {
    Well well;
    std::copy_n(m_store.begin(), Well::size, well.cells.begin());
    return well;
}

void Board::setWell(const Well& well) {
    std::ranges::copy(well.cells, m_store.begin());
}

} // namespace rightwell::nes
