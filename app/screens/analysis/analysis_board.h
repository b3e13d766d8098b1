#pragma once

#include "board/tiles.h"
#include "view.h"

#include <QWidget>

namespace rightwell {

/// The well and the next box of a position that is being analysed. It reports the mouse by cells.
class AnalysisBoard : public QWidget {
    Q_OBJECT

public:
    AnalysisBoard();

    void setView(const View& view, const Look& look);
    const View& view() const { return m_view; }
    /// The middle of a cell.
    QPoint placeOf(Cell cell) const;

signals:
    /// In cells, from the well's top left corner.
    void pointedAt(QPointF place);
    void clicked();
    void turned(int clockwise);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// In device pixels.
    QRect well() const;
    /// Says whether the mouse is in the well.
    bool point(const QMouseEvent& event);

    View m_view;
    Look m_look;
    int m_wheel = 0;
};

} // namespace rightwell
