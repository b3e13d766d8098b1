#include "screens/editor/board_editor.h"

#include "board/blocks.h"
#include "widgets/device_pixels.h"
#include "widgets/theme.h"

#include <QKeyEvent>

namespace rightwell {

BoardEditor::BoardEditor(const Settings& settings, const Controls& controls)
    : m_settings(settings), m_controls(controls) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Board"));
}

void BoardEditor::setWell(const Well& well, int level) {
    m_well = well;
    m_level = level;
    update();
}

QRect BoardEditor::area() const {
    const QSize room = size() * devicePixelRatioF();
    const int cell = std::max(std::min(room.width() * 2 / (2 * Well::columns + 1),
                                       room.height() * 2 / (2 * Well::rows + 1)),
                              1);
    QRect well(QPoint(), QSize(Well::columns, Well::rows) * cell);
    well.moveCenter(QRect(QPoint(), room).center());
    return well;
}

QPoint BoardEditor::placeOf(Cell cell) const {
    const int side = area().width() / Well::columns;
    return (area().topLeft() + QPoint(2 * cell.x + 1, 2 * cell.y + 1) * side / 2) /
           devicePixelRatioF();
}

std::optional<Cell> BoardEditor::cellAt(QPointF place) const {
    const QRect well = area();
    const QPoint at = (place * devicePixelRatioF()).toPoint();
    const int side = well.width() / Well::columns;
    return well.contains(at)
               ? std::optional(Cell{(at.x() - well.left()) / side, (at.y() - well.top()) / side})
               : std::nullopt;
}

void BoardEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    useDevicePixels(painter, *this);
    const QRect well = area();
    const int side = well.width() / Well::columns;
    const int border = side / 4;
    painter.fillRect(well.adjusted(-border, -border, border, border),
                     hasFocus() ? theme::line : theme::raised);
    painter.fillRect(well, Qt::black);
    for (int x = 1; x < Well::columns; ++x)
        painter.fillRect(well.left() + x * side, well.top(), 1, well.height(), theme::panel);
    for (int y = 1; y < Well::rows; ++y)
        painter.fillRect(well.left(), well.top() + y * side, well.width(), 1, theme::panel);
    View view;
    view.well = m_well;
    BlockPainter(side, lookOf(m_settings, RuleSet::Nes, nes::Region::Ntsc, m_level))
        .paintWell(painter, well.topLeft(), view);
    if (hasFocus()) {
        painter.setPen(QPen(theme::accent, std::max(side / 9, 2), Qt::SolidLine, Qt::SquareCap,
                            Qt::MiterJoin));
        painter.drawRect(
            QRect(well.topLeft() + QPoint(m_cursor.x, m_cursor.y) * side, QSize(side, side)));
    }
}

void BoardEditor::brush() {
    update();
    if (m_well.filled(m_cursor.x, m_cursor.y) == m_fills)
        return;
    // Patches of the three block colours, so that a painted stack looks like a played one.
    m_well.at(m_cursor.x, m_cursor.y) =
        m_fills ? Block(1 + (m_cursor.x / 2 + m_cursor.y / 2) % 3) : Block::None;
    emit edited();
}

void BoardEditor::toggle() {
    ++m_stroke;
    m_fills = !m_well.filled(m_cursor.x, m_cursor.y);
    brush();
}

void BoardEditor::mousePressEvent(QMouseEvent* event) {
    ++m_stroke;
    const auto cell = cellAt(event->position());
    m_fills = event->button() == Qt::LeftButton && !(cell && m_well.filled(cell->x, cell->y));
    if (cell) {
        m_cursor = *cell;
        brush();
    }
}

void BoardEditor::mouseMoveEvent(QMouseEvent* event) {
    const auto target = cellAt(event->position());
    // A quick stroke skips cells between two events.
    while (target && m_cursor != *target) {
        m_cursor = {m_cursor.x + std::clamp(target->x - m_cursor.x, -1, 1),
                    m_cursor.y + std::clamp(target->y - m_cursor.y, -1, 1)};
        brush();
    }
}

void BoardEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Cell moved{m_cursor.x + int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                     m_cursor.y + int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
    const bool painting =
        m_controls.isDown(Action::A) || event->modifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_Space) {
        if (!event->isAutoRepeat())
            toggle();
    } else if (moved == m_cursor ||
               (moved.x == Well::columns && !painting && !event->isAutoRepeat())) {
        event->ignore(); // past the right wall are the options
    } else {
        m_cursor = {std::clamp(moved.x, 0, Well::columns - 1),
                    std::clamp(moved.y, 0, Well::rows - 1)};
        if (painting)
            brush();
        update();
    }
}

} // namespace rightwell
