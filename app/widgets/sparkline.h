#pragma once

#include "logbook/trends.h"

#include <QWidget>

namespace rightwell {

/// A trend with no axes, from zero up. It draws nothing for fewer than two points.
void paintSparkline(QPainter& painter, const QRectF& area, const Points& points);

class Sparkline : public QWidget {
public:
    void setPoints(Points points);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Points m_points;
};

} // namespace rightwell
