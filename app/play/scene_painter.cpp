#include "play/scene_painter.h"

#include "look/pad_picture.h"
#include "look/pixel_font.h"
#include "look/theme.h"

namespace rightwell {
namespace {

QColor colourOf(Tone tone) {
    return std::array{theme::text, theme::ahead, theme::behind}[std::size_t(tone)];
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Scene& scene, const ScreenLayout& layout)
        : m_painter(painter), m_scene(scene), m_layout(layout),
          m_blocks(layout.cell, scene.colours, scene.blockStyle) {}

    void paint(const QRegion& dirty) {
        const auto shows = [&dirty](const QRect& box) {
            return !box.isEmpty() && dirty.intersects(box);
        };
        QRegion bare = dirty;
        for (const QRect& box :
             {m_layout.frame, m_layout.lines, m_layout.score, m_layout.level, m_layout.next})
            bare -= box;
        for (int i = 0; i < figureCount; ++i) {
            if (m_scene.figures[i] && shows(m_layout.figures[i]))
                bare -= m_layout.figures[i];
        }
        for (const QRect& part : bare)
            m_painter.fillRect(part, theme::background);
        if (shows(m_layout.frame))
            paintWell();
        if (shows(m_layout.lines))
            paintReadout(m_layout.lines, m_scene.lines, largeScale(), Qt::AlignVCenter);
        if (shows(m_layout.score))
            paintReadout(m_layout.score, m_scene.score, largeScale());
        if (shows(m_layout.level))
            paintReadout(m_layout.level, m_scene.level, largeScale());
        if (shows(m_layout.next))
            paintNext();
        for (int i = 0; i < figureCount; ++i) {
            if (const auto& readout = m_scene.figures[i]; readout && shows(m_layout.figures[i]))
                paintFigure(Figure(i), m_layout.figures[i], *readout);
        }
        for (std::size_t i = 0; i < m_scene.remarks.size(); ++i) {
            if (const auto& remark = m_scene.remarks[i]; remark && shows(m_layout.remarks[i]))
                paintReadout(m_layout.remarks[i], *remark, smallScale());
        }
        if (shows(m_layout.caption))
            write(m_layout.caption, Qt::AlignVCenter | Qt::TextWordWrap, m_scene.caption, 0.48,
                  theme::dim);
        if (shows(m_layout.hints))
            write(m_layout.hints, Qt::AlignCenter, m_scene.hints, 0.46, theme::dim);
    }

private:
    int px(double cells) const { return qRound(cells * m_layout.cell); }
    int largeScale() const { return std::max(px(5.9) / pixel_font::width("0000000"), 1); }
    int smallScale() const { return std::max(px(5.9) / pixel_font::width("+0,000,000"), 1); }
    QRect inside(const QRect& box) const {
        return box.adjusted(px(0.3), px(0.14), -px(0.3), -px(0.26));
    }

    void write(const QRect& box, int flags, const QString& text, double cells, const QColor& colour,
               bool bold = false) {
        QFont font = m_painter.font();
        font.setPixelSize(std::max(px(cells), 10));
        font.setBold(bold);
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(box, flags, text);
    }

    void paintReadout(const QRect& box, const Readout& readout, int scale,
                      Qt::Alignment line = {}) {
        m_painter.fillRect(box, theme::panel);
        const QRect area = line ? box.adjusted(px(0.3), 0, -px(0.3), 0) : inside(box);
        write(area, int(line | Qt::AlignLeft), readout.label, 0.44, theme::dim, true);
        write(area, int(line | Qt::AlignRight), readout.note, 0.44, theme::dim);
        pixel_font::draw(m_painter, area, Qt::AlignRight | (line ? line : Qt::AlignBottom),
                         readout.value, scale, colourOf(readout.tone));
    }

    void paintWell() {
        const QRect& well = m_layout.well;
        const bool flash = m_scene.view.flash;
        for (const QRect& edge : QRegion(m_layout.frame) - well)
            m_painter.fillRect(edge, flash ? QColor(Qt::white) : theme::selection);
        m_painter.fillRect(well, flash ? theme::line : QColor(Qt::black));
        m_blocks.paintWell(m_painter, well.topLeft(), m_scene.view);
        if (!m_scene.notice)
            return;
        const int lines =
            m_scene.notice->text.isEmpty() ? 0 : int(m_scene.notice->text.count('\n')) + 1;
        const QRect band(well.left(), well.top() + px(6), well.width(),
                         px(2.2 + 0.75 * lines + (lines > 0 ? 0.3 : 0)));
        QColor shade = theme::panel;
        shade.setAlpha(235);
        m_painter.fillRect(band, shade);
        pixel_font::draw(m_painter, {band.topLeft(), QSize(band.width(), px(2.2))}, Qt::AlignCenter,
                         m_scene.notice->title, largeScale(), theme::accent);
        write(band.adjusted(0, px(2), 0, 0), Qt::AlignHCenter, m_scene.notice->text, 0.54,
              theme::text);
    }

    void paintNext() {
        paintReadout(m_layout.next, m_scene.next, 1);
        const QRect box = inside(m_layout.next).adjusted(0, px(0.75), 0, 0);
        m_painter.fillRect(box, Qt::black);
        if (m_scene.view.next)
            m_blocks.paintPiece(m_painter, box, *m_scene.view.next);
    }

    void paintFigure(Figure figure, const QRect& box, const Readout& readout) {
        paintReadout(box, readout, smallScale());
        if (figure == Figure::Das)
            paintDas(inside(box));
        else if (figure == Figure::Pad)
            paintPad(m_painter, box.adjusted(px(0.3), 0, -px(0.3), 0),
                     m_scene.view.held.value_or(Buttons{}));
        else if (figure == Figure::PieceCounts)
            paintPieceCounts(inside(box).adjusted(0, px(0.7), 0, 0));
    }

    void paintDas(const QRect& area) {
        const int full = std::max(m_scene.view.fullDas, 1);
        const int das = m_scene.view.das.value_or(0);
        const int step = area.width() / full;
        const int left = area.left() + (area.width() - step * full) / 2;
        // The cartridge's bad, ok and great charges are 0-9, 10-14 and 15-16.
        const QColor lit = das >= full - 1       ? theme::ahead
                           : das * 8 >= full * 5 ? theme::accent
                                                 : theme::behind;
        for (int i = 0; i < full; ++i)
            m_painter.fillRect(left + i * step, area.bottom() - px(0.6),
                               step - std::max(step / 5, 1), px(0.6),
                               i < das ? lit : theme::raised);
    }

    void paintPieceCounts(const QRect& area) {
        const BlockPainter small(std::max(px(0.42), 2), m_scene.colours, m_scene.blockStyle);
        const int height = area.height() / pieceKinds;
        for (int kind = 0; kind < pieceKinds; ++kind) {
            const QRect row(area.left(), area.top() + kind * height, area.width(), height);
            small.paintPiece(m_painter, {row.topLeft(), QSize(4 * small.cell(), height)},
                             Piece(kind));
            pixel_font::draw(m_painter, row.adjusted(px(1.8), 0, 0, 0),
                             Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(m_scene.view.dealt[kind]).rightJustified(3, '0'),
                             smallScale(), theme::text);
        }
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const ScreenLayout& m_layout;
    BlockPainter m_blocks;
};

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const ScreenLayout& layout,
                const QRegion& dirty) {
    ScenePainter(painter, scene, layout).paint(dirty);
}

QRegion differences(const Scene& before, const Scene& after, const ScreenLayout& layout) {
    QRegion region;
    const auto add = [&region](bool differs, const QRect& box) {
        if (differs)
            region += box;
    };
    const View& a = before.view;
    const View& b = after.view;
    const bool recoloured =
        before.colours != after.colours || before.blockStyle != after.blockStyle;
    add(recoloured || a.well != b.well || a.falling != b.falling ||
            a.curtainRows != b.curtainRows || a.flash != b.flash || a.ghost != b.ghost ||
            a.marked != b.marked || a.lineAcrossRow != b.lineAcrossRow ||
            before.notice != after.notice,
        layout.frame);
    add(recoloured || a.next != b.next, layout.next);
    add(recoloured || a.dealt != b.dealt, layout.figures[int(Figure::PieceCounts)]);
    add(a.held != b.held, layout.figures[int(Figure::Pad)]);
    add(a.fullDas != b.fullDas, layout.figures[int(Figure::Das)]);
    add(before.remarks != after.remarks, layout.remarks[0] | layout.remarks[1]);
    add(before.lines != after.lines, layout.lines);
    add(before.score != after.score, layout.score);
    add(before.level != after.level, layout.level);
    add(before.caption != after.caption, layout.caption);
    add(before.hints != after.hints, layout.hints);
    for (int i = 0; i < figureCount; ++i)
        add(before.figures[i] != after.figures[i], layout.figures[i]);
    return region;
}

} // namespace rightwell
