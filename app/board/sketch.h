#pragma once

#include "view.h"

#include <QTimer>
#include <QWidget>

namespace rightwell {

/// Draws a board for teaching: the stack is muted, the played place is solid and the better one is
/// outlined. It stands at the top left of `area`, shows the lowest `rows`, and returns its box.
QRect paintSketch(QPainter& painter, const QRect& area, const View& view, int rows = Well::rows);

/// Rich text that says which shape in a sketch is which. `better` may be empty.
QString sketchLegend(const QString& played, const QString& better);

/// A sketch that fills its widget, and can show the played piece falling again and again.
class Sketch : public QWidget {
public:
    Sketch();
    /// `fall` is where the piece was at even steps of time. Without it, nothing moves.
    void setView(const View& view, std::vector<PieceCells> fall = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void restart();

    View m_view;
    std::vector<PieceCells> m_fall;
    std::size_t m_step = 0;
    QTimer m_timer;
};

} // namespace rightwell
