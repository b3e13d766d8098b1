#include "screens/editor/slot_button.h"

#include "board/sketch.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {

SlotButton::SlotButton(const QString& number) {
    setText(number);
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::NoFocus); // keys and pads have the option that steps through the slots
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SlotButton::setWell(const Well& well) {
    m_view.well = well;
    update();
}

void SlotButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintCard(painter, rect(), isChecked(), underMouse());
    const QRect inside = rect().marginsRemoved(QMargins() + theme::gap);
    painter.setFont(theme::fontOf(theme::Type::Large, font()));
    painter.setPen(isChecked() ? theme::text : theme::dim);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, text());
    if (m_view.well.height() == 0) {
        painter.setFont(font());
        painter.setPen(theme::dim);
        painter.drawText(inside, Qt::AlignCenter, tr("empty"));
        return;
    }
    QRect board(QPoint(), sizeOfSketch(inside.size()));
    board.moveCenter(inside.center());
    paintSketch(painter, board, m_view);
}

} // namespace rightwell
