#include "widgets/sparkline.h"

#include <QPainter>

namespace rightwell {

void paintSparkline(QPainter& painter, const QRectF& area, const Points& points,
                    const QColor& colour, double leastTop) {
    if (points.size() < 2)
        return;
    const double highest = std::max(std::ranges::max_element(points, {}, &Point::y)->y, leastTop);
    const double span = std::max(points.back().x - points.front().x, 1.0);
    QPolygonF line;
    for (const Point& point : points)
        line << QPointF(area.left() + area.width() * (point.x - points.front().x) / span,
                        area.bottom() - area.height() * point.y / highest);
    QColor shade = colour;
    shade.setAlpha(40);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawPolygon(QPolygonF(line) << area.bottomRight() << area.bottomLeft());
    painter.setPen(QPen(colour, 2));
    painter.drawPolyline(line);
    painter.restore();
}

void paintBars(QPainter& painter, const QRectF& area, const Points& points) {
    if (points.empty())
        return;
    const auto highest = std::ranges::max_element(points, {}, &Point::y);
    const double step = area.width() / std::max(double(points.size()), 12.0);
    for (auto point = points.begin(); point != points.end(); ++point) {
        const double tall = std::max(area.height() * point->y / std::max(highest->y, 1e-9), 2.0);
        painter.fillRect(QRectF(area.left() + step * double(point - points.begin()),
                                area.bottom() - tall, step * 0.8, tall),
                         point == highest ? theme::accent : theme::ahead);
    }
}

void Sparkline::setPoints(Points points, bool asBars) {
    m_asBars = asBars;
    m_points = std::move(points);
    setVisible(m_points.size() > 1);
    update();
}

void Sparkline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = rect().adjusted(2, 2, -2, -2);
    if (m_asBars)
        paintBars(painter, area, m_points);
    else
        paintSparkline(painter, area, m_points, m_colour, m_leastTop);
}

} // namespace rightwell
