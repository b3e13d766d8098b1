#pragma once

#include "widgets/plot.h"

#include <QPixmap>
#include <QWidget>

namespace rightwell {

/// Draws a plot, with values under the pointer. Clicking a point asks for its game.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart();

    void setPlot(Plot plot);
    const Plot& plot() const { return m_plot; }
    /// An upright line at this x, such as the place that a review has reached.
    void setMarker(double x);
    /// Where a point is drawn. Known once the chart has been painted.
    QPointF placeOf(const Point& point) const;
    struct AxisLabel {
        QRect box;
        QString text;
    };
    /// The labels that there is room for. Known once the chart has been painted.
    QList<AxisLabel> bottomLabels() const;
    QSize minimumSizeHint() const override { return QSize(14, 12) * fontMetrics().height(); }

signals:
    void gameClicked(qint64 id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Hit {
        const Series* series;
        Point point;
    };

    QFont smallFont() const;
    void drawPicture();
    int drawHeading(QPainter& painter) const;
    void fitAxes(const QFontMetrics& metrics, int top);
    void drawAxes(QPainter& painter) const;
    void drawSeries(QPainter& painter, const Series& series) const;
    void drawDots(QPainter& painter, const Series& series) const;
    std::optional<Hit> hitAt(QPointF place) const;

    Plot m_plot;
    QPixmap m_picture; ///< All but the marker and the pointer's ring, which move often.
    QRectF m_area;
    Scale m_x;
    Scale m_y;
    std::optional<double> m_marker;
    std::optional<Hit> m_hover;
};

} // namespace rightwell
