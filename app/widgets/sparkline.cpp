#include "widgets/sparkline.h"

#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {

void paintSparkline(QPainter& painter, const QRectF& area, const Points& points) {
    if (points.size() < 2)
        return;
    const double highest = std::max(std::ranges::max_element(points, {}, &Point::y)->y, 1e-9);
    const double span = std::max(points.back().x - points.front().x, 1.0);
    QPolygonF line;
    for (const Point& point : points)
        line << QPointF(area.left() + area.width() * (point.x - points.front().x) / span,
                        area.bottom() - area.height() * point.y / highest);
    QColor shade = theme::ahead;
    shade.setAlpha(40);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawPolygon(QPolygonF(line) << area.bottomRight() << area.bottomLeft());
    painter.setPen(QPen(theme::ahead, 2));
    painter.drawPolyline(line);
    painter.restore();
}

void Sparkline::setPoints(Points points) {
    m_points = std::move(points);
    setVisible(m_points.size() > 1);
    update();
}

void Sparkline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSparkline(painter, rect().adjusted(2, 2, -2, -2), m_points);
}

} // namespace rightwell
