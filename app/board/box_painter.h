#pragma once

#include "board/scene.h"

namespace rightwell {

/// Paints the boxes that a game's screen and a match's are both made of, at one size of cell.
class BoxPainter {
public:
    BoxPainter(QPainter& painter, int cell) : m_painter(painter), m_cell(cell) {}

    QPainter& painter() const { return m_painter; }
    int px(double cells) const { return qRound(cells * m_cell); }
    int largeScale() const;
    int smallScale() const;
    QRect inside(const QRect& box) const;

    /// Gives the width that the text takes.
    int write(const QRect& box, int flags, const QString& text, double cells, const QColor& colour,
              bool bold = false) const;
    /// With a vertical alignment in `line`, the label and the value share one line.
    void readout(const QRect& box, const Readout& readout, int scale,
                 Qt::Alignment line = {}) const;
    void well(const QRect& frame, const QRect& box, const View& view, const Look& look,
              const std::optional<Notice>& notice) const;
    void sign(const QRect& box, const Notice& notice, const QColor& ground) const;
    void next(const QRect& box, const Readout& label, const View& view, const Look& look) const;

private:
    QPainter& m_painter;
    int m_cell;
};

} // namespace rightwell
