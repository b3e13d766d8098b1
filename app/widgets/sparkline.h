#pragma once

#include "logbook/trends.h"
#include "widgets/theme.h"

#include <QWidget>

namespace rightwell {

/// A trend with no axes, from zero up to its highest point or to `leastTop`. It draws nothing for
/// fewer than two points.
void paintSparkline(QPainter& painter, const QRectF& area, const Points& points,
                    const QColor& colour = theme::ahead, double leastTop = 1e-9);

/// The same as a bar for each point. The highest has the accent.
void paintBars(QPainter& painter, const QRectF& area, const Points& points);

class Sparkline : public QWidget {
public:
    explicit Sparkline(QColor colour = theme::ahead, double leastTop = 1e-9)
        : m_colour(colour), m_leastTop(leastTop) {}

    void setPoints(Points points, bool asBars = false);
    QSize sizeHint() const override { return {0, 3 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
    double m_leastTop;
    Points m_points;
    bool m_asBars = false;
};

} // namespace rightwell
