#pragma once

#include "buttons.h"

#include <QWidget>

namespace rightwell {

/// The buttons of two ways to play a piece, one above the other, frame by frame.
class ButtonLanes : public QWidget {
    Q_OBJECT

public:
    struct Lane {
        QString name;
        QColor colour;
        std::vector<Buttons> inputs;
    };

    ButtonLanes();
    void setLanes(QList<Lane> lanes);
    const QList<Lane>& lanes() const { return m_lanes; }
    QSize minimumSizeHint() const override { return {0, 7 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Lane> m_lanes;
};

} // namespace rightwell
