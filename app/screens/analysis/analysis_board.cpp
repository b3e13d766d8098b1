#include "screens/analysis/analysis_board.h"

#include "board/box_painter.h"
#include "widgets/device_pixels.h"

#include <QMouseEvent>

namespace rightwell {
namespace {

// In cells.
constexpr int boxWidth = 5;
constexpr int wholeWidth = Well::columns + boxWidth + 1;

} // namespace

AnalysisBoard::AnalysisBoard() {
    setMouseTracking(true);
    setAccessibleName(tr("Board"));
}

void AnalysisBoard::setView(const View& view, const Look& look) {
    m_view = view;
    m_look = look;
    update();
}

QRect AnalysisBoard::well() const {
    const QSize room = size() * devicePixelRatioF();
    const int cell =
        std::max(std::min(room.width() / wholeWidth, room.height() / (Well::rows + 1)), 1);
    return {QPoint((room.width() - wholeWidth * cell + cell) / 2, cell / 2),
            QSize(Well::columns, Well::rows) * cell};
}

QPoint AnalysisBoard::placeOf(Cell cell) const {
    const int side = well().width() / Well::columns;
    return (well().topLeft() + QPoint(2 * cell.x + 1, 2 * cell.y + 1) * side / 2) /
           devicePixelRatioF();
}

void AnalysisBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    useDevicePixels(painter, *this);
    const QRect box = well();
    const BoxPainter boxes(painter, box.width() / Well::columns);
    const int border = boxes.px(0.25);
    const QRect frame = box.adjusted(-border, -border, border, border);
    boxes.well(frame, box, m_view, m_look, std::nullopt);
    QRect beside(frame.right() + border, frame.top(), boxes.px(boxWidth), boxes.px(4));
    boxes.next(beside, {Readouts::tr("NEXT")}, m_view, m_look);
    for (const Readout& readout : {Readout{Readouts::tr("LINES"), QString::number(m_view.lines)},
                                   Readout{Readouts::tr("LEVEL"), QString::number(m_view.level)}}) {
        beside = {beside.left(), beside.bottom() + border, beside.width(), boxes.px(1.92)};
        boxes.readout(beside, readout, boxes.smallScale());
    }
}

bool AnalysisBoard::point(const QMouseEvent& event) {
    const QPointF at = event.position() * devicePixelRatioF();
    if (!well().contains(at.toPoint()))
        return false;
    emit pointedAt((at - well().topLeft()) * Well::columns / well().width());
    return true;
}

void AnalysisBoard::mouseMoveEvent(QMouseEvent* event) {
    point(*event);
}

void AnalysisBoard::mousePressEvent(QMouseEvent* event) {
    if (!point(*event))
        return;
    if (event->button() == Qt::LeftButton)
        emit clicked();
    else
        emit turned(1);
}

void AnalysisBoard::wheelEvent(QWheelEvent* event) {
    // A touchpad sends a notch in many small parts.
    m_wheel += event->angleDelta().y();
    if (std::abs(m_wheel) >= QWheelEvent::DefaultDeltasPerStep)
        emit turned(std::exchange(m_wheel, 0) > 0 ? -1 : 1);
}

} // namespace rightwell
