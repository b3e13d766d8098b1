#include "board/match_painter.h"

#include "board/box_painter.h"
#include "widgets/theme.h"

namespace rightwell {
namespace {

void paintHearts(const BoxPainter& boxes, const QRect& area, int won, int needed) {
    constexpr std::array<std::string_view, 6> heart{".##.##.", "#######", "#######",
                                                    ".#####.", "..###..", "...#..."};
    const int dot = std::max(std::min(boxes.px(0.11), boxes.px(4) / (8 * std::max(needed, 1))), 1);
    for (int i = 0; i < needed; ++i) {
        const QPoint corner = area.bottomLeft() + QPoint(8 * i, -7) * dot;
        for (int y = 0; y < std::ssize(heart); ++y) {
            for (int x = 0; x < std::ssize(heart[y]); ++x) {
                if (heart[y][x] == '#')
                    boxes.painter().fillRect(QRect(corner + QPoint(x, y) * dot, QSize(dot, dot)),
                                             i < won ? theme::behind : theme::selection);
            }
        }
    }
}

} // namespace

void paintMatch(QPainter& painter, const MatchScene& scene, const ScreenLayout& layout,
                const QRegion& dirty) {
    const BoxPainter boxes(painter, layout.cell);
    for (const QRect& part : dirty - layout.seats[0].frame - layout.seats[1].frame)
        painter.fillRect(part, theme::background);
    for (const int index : {0, 1}) {
        const SeatScene& seat = scene.seats[index];
        const ScreenLayout::Seat& place = layout.seats[index];
        if (dirty.intersects(place.frame))
            boxes.well(place.frame, place.well, seat.view, seat.look, seat.notice);
        if (dirty.intersects(place.heading)) {
            boxes.readout(place.heading, seat.heading, boxes.largeScale());
            paintHearts(boxes, boxes.inside(place.heading), seat.wins, scene.winsNeeded);
        }
        if (dirty.intersects(place.next))
            boxes.next(place.next, seat.next, seat.view, seat.look);
        if (dirty.intersects(place.progress))
            boxes.readout(place.progress, seat.progress, boxes.smallScale());
    }
    if (dirty.intersects(layout.lead))
        boxes.readout(layout.lead, scene.lead, boxes.largeScale());
}

QRegion differences(const MatchScene& before, const MatchScene& after, const ScreenLayout& layout) {
    QRegion region;
    const auto add = [&region](bool differs, const QRect& box) {
        if (differs)
            region += box;
    };
    for (const int index : {0, 1}) {
        const SeatScene& a = before.seats[index];
        const SeatScene& b = after.seats[index];
        const ScreenLayout::Seat& place = layout.seats[index];
        add(a.view != b.view || a.look != b.look || a.notice != b.notice, place.frame);
        add(a.heading != b.heading || a.wins != b.wins || before.winsNeeded != after.winsNeeded,
            place.heading);
        add(a.view.next != b.view.next || a.look != b.look, place.next);
        add(a.progress != b.progress, place.progress);
    }
    add(before.lead != after.lead, layout.lead);
    return region;
}

} // namespace rightwell
