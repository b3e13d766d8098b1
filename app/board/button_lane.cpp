#include "board/button_lane.h"

#include "widgets/theme.h"

namespace rightwell {

void paintButtonLane(QPainter& painter, const QRect& box, const std::vector<Buttons>& inputs,
                     int frames, const QColor& colour, const std::array<QString, 2>& turnSigns) {
    const double step = box.width() / double(frames);
    const double row = box.height() / 2.0;
    painter.save();
    painter.setClipRect(box);
    painter.fillRect(box, theme::background);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(double(inputs.size()) * step, box.height())),
                     theme::raised);
    for (int frame = 10; frame < frames && step > 0.5; frame += 10)
        painter.fillRect(QRectF(box.left() + frame * step, box.top(), 1, box.height()),
                         theme::line);
    painter.setFont(theme::fontOf(theme::Type::Caps, painter.font()));
    const auto paintPresses = [&](Button button, int place, const QString& sign) {
        const auto isHeld = [button](Buttons held) { return held.has(button); };
        for (auto down = std::ranges::find_if(inputs, isHeld); down != inputs.end();) {
            const auto up = std::find_if_not(down, inputs.end(), isHeld);
            const QRectF bar(box.left() + double(down - inputs.begin()) * step,
                             box.top() + place * row + 1,
                             std::max(double(up - down) * step - 1, 2.0), row - 2);
            down = std::find_if(up, inputs.end(), isHeld);
            painter.fillRect(bar, colour);
            // The sign of a short press stands after it, where there is room.
            const double room = double(down - up) * step;
            const int needed = painter.fontMetrics().horizontalAdvance(sign) + 3;
            const bool fitsInside = bar.width() >= needed;
            painter.setPen(fitsInside ? theme::background : theme::text);
            if (fitsInside || down == inputs.end() || room >= needed)
                painter.drawText(bar.translated((fitsInside ? 0 : bar.width()) + 2, 0),
                                 Qt::AlignVCenter | Qt::TextDontClip, sign);
        }
    };
    paintPresses(Button::Down, 0, QStringLiteral("↓"));
    paintPresses(Button::Left, 0, QStringLiteral("←"));
    paintPresses(Button::Right, 0, QStringLiteral("→"));
    paintPresses(Button::A, 1, turnSigns[0]);
    paintPresses(Button::B, 1, turnSigns[1]);
    painter.restore();
}

} // namespace rightwell
