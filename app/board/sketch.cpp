#include "board/sketch.h"

#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {

QRect paintSketch(QPainter& painter, const QRect& area, const View& view, int rows) {
    const int cell =
        std::max(std::min((area.width() - 2) / Well::columns, (area.height() - 2) / rows), 2);
    const QRect box(area.topLeft(), QSize(Well::columns * cell + 2, rows * cell + 2));
    const int top = Well::rows - rows;
    const int gap = std::max(cell / 14, 1);
    const auto boxOf = [&](Cell at) {
        return QRect(box.left() + 1 + at.x * cell, box.top() + 1 + (at.y - top) * cell, cell - gap,
                     cell - gap);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(box, Qt::IntersectClip);
    painter.fillRect(box, theme::line);
    painter.fillRect(box.adjusted(1, 1, -1, -1), Qt::black);
    for (int y = top; y < Well::rows; ++y) {
        for (int x = 0; x < Well::columns; ++x) {
            if (view.well.filled(x, y))
                painter.fillRect(boxOf({x, y}), theme::line);
        }
    }
    if (view.crossed) {
        for (const Cell at : *view.crossed)
            painter.fillRect(boxOf(at), theme::behind);
    }
    if (view.advice) {
        const int width = std::max(cell / 7, 1);
        const double half = width / 2.0;
        painter.setPen(QPen(theme::accent, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        for (const Cell at : *view.advice)
            painter.drawRect(QRectF(boxOf(at)).adjusted(half, half, -half, -half));
    }
    painter.restore();
    return box;
}

QString sketchLegend(const QString& played, const QString& better) {
    const QString first = theme::coloured(theme::behind, "■\u00A0" + played);
    return better.isEmpty()
               ? first
               : first + "&nbsp; " + theme::coloured(theme::accent, "□\u00A0" + better);
}

Sketch::Sketch() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        constexpr std::size_t stepsAtRest = 45;
        m_step = (m_step + 1) % (m_fall.size() + stepsAtRest);
        if (m_step <= m_fall.size())
            update();
    });
}

void Sketch::setView(const View& view, std::vector<PieceCells> fall) {
    m_view = view;
    m_fall = std::move(fall);
    restart();
    update();
}

/// It begins at rest, so that the first glance shows where the piece went.
void Sketch::restart() {
    m_step = m_fall.size();
    if (isVisible() && !m_fall.empty())
        m_timer.start(33);
    else
        m_timer.stop();
}

void Sketch::showEvent(QShowEvent* /*event*/) {
    restart();
}

void Sketch::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
}

void Sketch::paintEvent(QPaintEvent* /*event*/) {
    View shown = m_view;
    if (m_step < m_fall.size())
        shown.crossed = m_fall[m_step];
    QPainter painter(this);
    paintSketch(painter, rect(), shown);
}

} // namespace rightwell
