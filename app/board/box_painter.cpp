#include "board/box_painter.h"

#include "widgets/pixel_font.h"
#include "widgets/theme.h"

namespace rightwell {

int BoxPainter::largeScale() const {
    return std::max(px(5.9) / pixel_font::width("0000000"), 1);
}

int BoxPainter::smallScale() const {
    return std::max(px(5.9) / pixel_font::width("+0,000,000"), 1);
}

QRect BoxPainter::inside(const QRect& box) const {
    return box.adjusted(px(0.3), px(0.14), -px(0.3), -px(0.26));
}

void BoxPainter::write(const QRect& box, int flags, const QString& text, double cells,
                       const QColor& colour, bool bold) const {
    QFont font = m_painter.font();
    font.setPixelSize(std::max(px(cells), 10));
    font.setBold(bold);
    // A line that is too long, as a translation can be, gets smaller rather than cut.
    const int width = QFontMetrics(font).size(0, text).width();
    if ((flags & Qt::TextWordWrap) == 0 && width > box.width())
        font.setPixelSize(std::max(font.pixelSize() * box.width() / width, 7));
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(box, flags, text);
}

void BoxPainter::readout(const QRect& box, const Readout& readout, int scale,
                         Qt::Alignment line) const {
    constexpr std::array tones{theme::text, theme::ahead, theme::behind};
    m_painter.fillRect(box, theme::panel);
    const QRect area = line ? box.adjusted(px(0.3), 0, -px(0.3), 0) : inside(box);
    write(area, int(line | Qt::AlignLeft), readout.label, 0.44, theme::dim, true);
    const int taken = m_painter.fontMetrics().horizontalAdvance(readout.label + ' ');
    if (!readout.note.isEmpty())
        write(area.adjusted(taken, 0, 0, 0), int(line | Qt::AlignRight), readout.note, 0.44,
              theme::dim);
    pixel_font::draw(m_painter, area, Qt::AlignRight | (line ? line : Qt::AlignBottom),
                     readout.value, scale, tones[std::size_t(readout.tone)]);
}

void BoxPainter::well(const QRect& frame, const QRect& box, const View& view, const Look& look,
                      const std::optional<Notice>& notice) const {
    const bool flash = view.flash && traitsOf(view.rules).flashesBorder;
    for (const QRect& edge : QRegion(frame) - box)
        m_painter.fillRect(edge, flash ? QColor(Qt::white) : theme::selection);
    m_painter.fillRect(box, flash ? theme::line : look.backdrop());
    BlockPainter(m_cell, look).paintWell(m_painter, box.topLeft(), view);
    if (!notice)
        return;
    if (notice->inCorner) {
        pixel_font::draw(m_painter, {box.topLeft(), QSize(px(3), px(3))}, Qt::AlignCenter,
                         notice->title, largeScale(), theme::accent);
        return;
    }
    const int lines = notice->text.isEmpty() ? 0 : int(notice->text.count('\n')) + 1;
    QColor shade = theme::panel;
    shade.setAlpha(235);
    sign({box.left(), box.top() + px(6), box.width(),
          px(2.2 + 0.75 * lines + (lines > 0 ? 0.3 : 0))},
         *notice, shade);
}

void BoxPainter::sign(const QRect& box, const Notice& notice, const QColor& ground) const {
    m_painter.fillRect(box, ground);
    pixel_font::draw(m_painter, {box.topLeft(), QSize(box.width(), px(2.2))}, Qt::AlignCenter,
                     notice.title, largeScale(), theme::accent);
    write(box.adjusted(px(0.3), px(2), -px(0.3), 0), Qt::AlignHCenter, notice.text, 0.54,
          theme::text);
}

void BoxPainter::next(const QRect& box, const Readout& label, const View& view,
                      const Look& look) const {
    readout(box, label, 1);
    const QRect area = inside(box).adjusted(0, px(0.75), 0, 0);
    m_painter.fillRect(area, look.backdrop());
    if (view.next)
        BlockPainter(m_cell, look).paintPiece(m_painter, area, *view.next);
}

} // namespace rightwell
