#pragma once

#include "board/tiles.h"
#include "view.h"

#include <QImage>
#include <QPainter>

namespace rightwell {

/// Paints wells and pieces at one cell size, in one `Look`. It needs no widget.
class BlockPainter {
public:
    BlockPainter(int cell, const Look& look) : m_cell(cell), m_look(look) {}

    int cell() const { return m_cell; }
    void paintBlock(QPainter& painter, QPoint at, Block block) const;
    /// The locked cells, the falling piece and the curtain, over whatever is there.
    void paintWell(QPainter& painter, QPoint at, const View& view) const;
    /// A piece as it spawns, in the middle of `box`.
    void paintPiece(QPainter& painter, const QRect& box, Piece piece) const;

private:
    int m_cell;
    Look m_look;
    mutable std::array<QImage, std::size_t(Block::Garbage) + 1>
        m_tiles; ///< Made when first needed.
};

/// The well alone with square cells and no border, as other tools read it.
QImage pictureOf(const View& view, const Look& look, int cell);

} // namespace rightwell
