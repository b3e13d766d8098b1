#pragma once

#include "nes/look.h"
#include "view.h"

#include <QImage>
#include <QPainter>

namespace rightwell {

enum class BlockStyle : std::uint8_t { Classic, Bevelled, Flat };

/// The same on every level, and apart for the common kinds of colour blindness.
inline constexpr nes::LevelColours colourBlindColours{0xFCFCFC, 0xE69F00, 0x1F86D8};

/// Paints wells and pieces at one size, in one level's colours. It needs no widget.
class BlockPainter {
public:
    BlockPainter(int cell, const nes::LevelColours& colours, BlockStyle style);

    int cell() const { return m_cell; }
    void paintBlock(QPainter& painter, QPoint at, Block block) const;
    /// The locked cells, the falling piece and the curtain, over whatever is there.
    void paintWell(QPainter& painter, QPoint at, const View& view) const;
    /// A piece as it spawns, in the middle of `box`.
    void paintPiece(QPainter& painter, const QRect& box, Piece piece) const;

private:
    int m_cell;
    nes::LevelColours m_colours;
    std::array<QImage, 3> m_tiles;
};

/// The well alone on black, with square cells and no border, as other tools read it.
QImage pictureOf(const Well& well, const nes::LevelColours& colours, int cell);

} // namespace rightwell
