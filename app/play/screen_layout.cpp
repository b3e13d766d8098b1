#include "play/screen_layout.h"

namespace rightwell {

ScreenLayout::ScreenLayout(QSize size, const Scene& scene, Side side) {
    // Lengths are in cells. The well's size never depends on what is beside it.
    constexpr double boardWidth = 29.6;
    constexpr double sideWidth = 9.7;
    constexpr double height = 24;
    cell =
        std::max(int(std::min(size.height() / height,
                              size.width() / (boardWidth + (side == Side::Never ? 0 : sideWidth)))),
                 4);
    const auto px = [this](double cells) { return qRound(cells * cell); };
    const int gap = px(0.35);
    const int border = px(0.25);
    const int column = px(6.5);

    // The well is in the middle, unless that would push something off an edge.
    const int rightOfWell = border + gap + column + gap + (side == Side::Shown ? px(sideWidth) : 0);
    const int leftOfWell = border + gap + column + gap + px(4.6);
    const int x =
        std::max(std::min((size.width() - 10 * cell) / 2, size.width() - 10 * cell - rightOfWell),
                 leftOfWell);
    const int top = (size.height() - px(height)) / 2;
    well = {x, top + px(2.65), 10 * cell, 20 * cell};
    frame = well.adjusted(-border, -border, border, border);
    lines = {frame.left(), top + px(0.45), frame.width(), px(1.7)};

    QPoint at;
    const auto stack = [&](double cells) {
        const QRect box(at, QSize(column, px(cells)));
        at.ry() += box.height() + px(0.14);
        return box;
    };
    const auto place = [&](Figure figure, double cells = 1.92) {
        if (scene.figures[int(figure)])
            figures[int(figure)] = stack(cells);
    };
    at = {frame.left() - gap - column, frame.top()};
    for (int figure = 0; figure <= int(Figure::Das); ++figure)
        place(Figure(figure));
    if (scene.figures[int(Figure::PieceCounts)])
        figures[int(Figure::PieceCounts)] = {at.x() - gap - px(4.4), frame.top(), px(4.4),
                                             px(12.2)};
    for (int i = 0; i < std::ssize(remarks); ++i)
        remarks[i] = {at.x() - gap - px(4.4), frame.top() + px(12.36 + 2.06 * i), px(4.4),
                      px(1.92)};
    caption = {QPoint(at.x() - gap - px(4.4), lines.top()),
               QPoint(lines.left() - gap, lines.bottom())};

    at = {frame.right() + 1 + gap, frame.top()};
    score = stack(2.6);
    // Pace keeps its place when absent, so that the next box is always where the eyes expect it.
    const QRect pace = stack(1.92);
    if (scene.figures[int(Figure::Pace)])
        figures[int(Figure::Pace)] = pace;
    else
        score.moveBottom(pace.bottom());
    next = stack(5.0);
    level = stack(2.6);
    place(Figure::Needed);
    place(Figure::Taps);
    place(Figure::Pad, 3.0);

    hints = {0, frame.bottom() + 1, std::min(2 * well.center().x(), size.width()), px(1.05)};
    sidePanel = {QPoint(at.x() + column + gap, lines.top()),
                 QPoint(at.x() + column + px(sideWidth), frame.bottom())};
}

} // namespace rightwell
