#include "widgets/pad_picture.h"

#include "widgets/pixel_font.h"
#include "widgets/theme.h"

namespace rightwell {

void paintPad(QPainter& painter, const QRect& box, Buttons lit) {
    constexpr QSize grid(36, 12);
    // In the order of `Button`.
    constexpr std::array<QRect, 8> shapes{
        QRect(4, 0, 4, 4),  QRect(4, 8, 4, 4),  QRect(0, 4, 4, 4),  QRect(8, 4, 4, 4),
        QRect(31, 5, 5, 5), QRect(25, 5, 5, 5), QRect(14, 7, 4, 2), QRect(19, 7, 4, 2)};
    const int unit =
        std::max(std::min(box.width() / grid.width(), box.height() / grid.height()), 1);
    const QPoint origin = box.center() - QPoint(grid.width(), grid.height()) * unit / 2;
    const auto placed = [&](const QRect& shape) {
        return QRect(origin + shape.topLeft() * unit, shape.size() * unit);
    };
    painter.fillRect(placed({4, 4, 4, 4}), theme::selection);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const auto button = Button(i);
        painter.fillRect(placed(shapes[i]), lit.has(button) ? theme::accent : theme::line);
        if (button == Button::A || button == Button::B)
            pixel_font::draw(painter, placed(shapes[i]), Qt::AlignCenter, QChar(buttonLetters[i]),
                             unit / 2, theme::panel);
    }
}

} // namespace rightwell
