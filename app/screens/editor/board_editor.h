#pragma once

#include "devices/controls.h"
#include "well.h"

#include <QWidget>

namespace rightwell {

/// A well to paint on, with the mouse or with a cursor.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    BoardEditor(const Settings& settings, const Controls& controls);

    const Well& well() const { return m_well; }
    void setWell(const Well& well, int level);
    /// The middle of a cell.
    QPoint placeOf(Cell cell) const;
    /// Fills or empties the cell under the cursor. The rest of the stroke then does the same.
    void toggle();
    /// Changes with each press, so that the cells of one stroke can be undone together.
    int stroke() const { return m_stroke; }

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In device pixels.
    QRect area() const;
    std::optional<Cell> cellAt(QPointF place) const;
    void brush();

    const Settings& m_settings;
    const Controls& m_controls;
    Well m_well;
    int m_level = 0;
    Cell m_cursor{0, Well::rows - 1};
    bool m_fills = true;
    int m_stroke = 0;
};

} // namespace rightwell
