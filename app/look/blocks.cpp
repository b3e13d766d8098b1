#include "look/blocks.h"

#include "look/theme.h"
#include "nes/pieces.h"

namespace rightwell {
namespace {

QImage tileOf(Block block, int cell, const nes::LevelColours& colours, BlockStyle style) {
    // The art is seven units square on a grid of eight; whole units keep every edge sharp.
    const int unit = std::max((cell + 2) / 8, 1);
    const int side = std::max(cell - (style == BlockStyle::Classic ? unit : (unit + 1) / 2), 1);
    const QColor light = QColor::fromRgb(colours[0]);
    const QColor body = QColor::fromRgb(colours[block == Block::First ? 1 : 2]);
    QImage tile(side, side, QImage::Format_RGB32);
    tile.fill(body);
    QPainter painter(&tile);
    if (style == BlockStyle::Bevelled) {
        painter.fillRect(0, 0, side, unit, body.lighter(150));
        painter.fillRect(0, 0, unit, side, body.lighter(130));
        painter.fillRect(unit, side - unit, side, unit, body.darker(180));
        painter.fillRect(side - unit, unit, unit, side, body.darker(150));
    }
    if (block == Block::Framed)
        painter.fillRect(tile.rect().adjusted(unit, unit, -unit, -unit), light);
    if (style == BlockStyle::Classic) {
        painter.fillRect(0, 0, unit, unit, light);
        painter.fillRect(unit, unit, 2 * unit, unit, light);
    }
    return tile;
}

} // namespace

BlockPainter::BlockPainter(int cell, const nes::LevelColours& colours, BlockStyle style)
    : m_cell(cell), m_colours(colours) {
    for (const Block block : {Block::Framed, Block::First, Block::Second})
        m_tiles[int(block) - 1] = tileOf(block, cell, colours, style);
}

void BlockPainter::paintBlock(QPainter& painter, QPoint at, Block block) const {
    if (block == Block::None)
        return;
    const QImage& tile = m_tiles[int(block) - 1];
    const int margin = (m_cell - tile.width()) / 2;
    painter.drawImage(at + QPoint(margin, margin), tile);
}

void BlockPainter::paintWell(QPainter& painter, QPoint at, const View& view) const {
    for (int y = view.curtainRows; y < Well::rows; ++y) {
        for (int x = 0; x < Well::columns; ++x)
            paintBlock(painter, at + QPoint(x, y) * m_cell, view.well.at(x, y));
    }
    const int thin = std::max(m_cell / 12, 1);
    const auto outline = [&](Cell cell, const QColor& colour) {
        const QRect box(at + QPoint(cell.x, cell.y) * m_cell + QPoint(thin, thin),
                        QSize(m_cell - 2 * thin, m_cell - 2 * thin));
        for (const QRect& edge : QRegion(box) - box.adjusted(thin, thin, -thin, -thin))
            painter.fillRect(edge, colour);
        return box;
    };
    for (int i = 0; i < Well::size; ++i) {
        if (!view.marked[i])
            continue;
        const QRect box = outline({i % Well::columns, i / Well::columns}, theme::accent);
        if (view.well.cells[i] != Block::None)
            painter.fillRect(box, theme::accent);
    }
    if (view.ghost) {
        for (const Cell cell : *view.ghost) {
            if (cell.y >= 0)
                outline(cell, theme::dim);
        }
    }
    if (view.lineAcrossRow)
        painter.fillRect(QRect(at + QPoint(0, *view.lineAcrossRow * m_cell + m_cell / 2 - thin),
                               QSize(Well::columns * m_cell, 2 * thin)),
                         theme::behind);
    if (view.falling) {
        for (const Cell cell : view.falling->cells) {
            if (cell.y >= view.curtainRows)
                paintBlock(painter, at + QPoint(cell.x, cell.y) * m_cell, view.falling->block);
        }
    }
    for (int y = 0; y < view.curtainRows; ++y) {
        const QRect slat(at + QPoint(0, y * m_cell), QSize(Well::columns, 1) * m_cell);
        const QColor colour = QColor::fromRgb(m_colours[1 + y % 2]);
        painter.fillRect(slat, colour.darker(260));
        painter.fillRect(slat.adjusted(0, 0, 0, -m_cell / 4), colour.darker(150));
    }
}

void BlockPainter::paintPiece(QPainter& painter, const QRect& box, Piece piece) const {
    const nes::Shape& shape = nes::shapeOf(piece);
    QRect bounds;
    for (const Cell cell : shape.cells[0])
        bounds |= QRect(QPoint(cell.x, cell.y) * m_cell, QSize(m_cell, m_cell));
    const QPoint origin = box.center() - bounds.center();
    for (const Cell cell : shape.cells[0])
        paintBlock(painter, origin + QPoint(cell.x, cell.y) * m_cell, shape.block);
}

QImage pictureOf(const Well& well, const nes::LevelColours& colours, int cell) {
    QImage picture(QSize(Well::columns, Well::rows) * cell, QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    View view;
    view.well = well;
    BlockPainter(cell, colours, BlockStyle::Classic).paintWell(painter, {}, view);
    return picture;
}

} // namespace rightwell
