#include "screens/analysis/button_lanes.h"

#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {
namespace {

/// A bar for each press of a button, with its sign where the press begins.
void paintPresses(QPainter& painter, const QRectF& firstFrame, const ButtonLanes::Lane& lane,
                  Button button, const QString& sign) {
    const auto isHeld = [button](Buttons held) { return held.has(button); };
    const auto& inputs = lane.inputs;
    for (auto down = std::ranges::find_if(inputs, isHeld); down != inputs.end();) {
        const auto up = std::find_if_not(down, inputs.end(), isHeld);
        QRectF bar = firstFrame.translated(double(down - inputs.begin()) * firstFrame.width(), 0);
        bar.setWidth(double(up - down) * firstFrame.width() - 1);
        painter.fillRect(bar, lane.colour);
        painter.drawText(QRectF(bar.topLeft(), QSizeF(firstFrame.width() - 1, bar.height())),
                         Qt::AlignCenter | Qt::TextDontClip, sign);
        down = std::find_if(up, inputs.end(), isHeld);
    }
}

} // namespace

ButtonLanes::ButtonLanes() {
    setAccessibleName(tr("Buttons, frame by frame"));
}

void ButtonLanes::setLanes(QList<Lane> lanes) {
    m_lanes = std::move(lanes);
    update();
}

void ButtonLanes::paintEvent(QPaintEvent* /*event*/) {
    if (m_lanes.isEmpty())
        return;
    QPainter painter(this);
    const int line = fontMetrics().height();
    int frames = 30;
    for (const Lane& lane : std::as_const(m_lanes))
        frames = std::max(frames, int(lane.inputs.size()));
    const double step = width() / double(frames);
    const int tick = frames > 200 ? 50 : frames > 70 ? 10 : 5;
    QFont small = font();
    small.setPixelSize(line * 2 / 3);
    int top = 0;
    for (const Lane& lane : std::as_const(m_lanes)) {
        painter.setFont(font());
        painter.setPen(lane.colour);
        painter.drawText(QRect(0, top, width(), line), Qt::AlignLeft, lane.name);
        top += line;
        painter.fillRect(QRectF(0, top, double(lane.inputs.size()) * step, 2 * line),
                         theme::raised);
        for (int frame = 0; frame < frames; frame += tick)
            painter.fillRect(QRectF(frame * step, top, 1, 2 * line), theme::line);
        painter.setFont(small);
        painter.setPen(theme::background);
        const QRectF moving(0, top + 1, step, line - 2);
        paintPresses(painter, moving, lane, Button::Down, QStringLiteral("▾"));
        paintPresses(painter, moving, lane, Button::Left, QStringLiteral("◂"));
        paintPresses(painter, moving, lane, Button::Right, QStringLiteral("▸"));
        paintPresses(painter, moving.translated(0, line), lane, Button::A, "A");
        paintPresses(painter, moving.translated(0, line), lane, Button::B, "B");
        top += 2 * line;
    }
    painter.setPen(theme::dim);
    for (int frame = 0; frame + 1 < frames; frame += tick)
        painter.drawText(QRectF(frame * step, top, tick * step, line), Qt::AlignLeft,
                         frame == 0 ? tr("frame") : QString::number(frame));
}

} // namespace rightwell
