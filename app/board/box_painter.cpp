#include "board/box_painter.h"

#include "widgets/pixel_font.h"
#include "widgets/theme.h"

#include <QPixmapCache>
#include <QStyle>

namespace rightwell {
namespace {

QPixmap pictureOf(const QString& text, QFont font, const QColor& colour, QSize room, int flags) {
    // A line that is too long, as a translation can be, gets smaller rather than cut.
    const int width = QFontMetrics(font).size(0, text).width();
    if ((flags & Qt::TextWordWrap) == 0 && width > room.width())
        font.setPixelSize(std::max(font.pixelSize() * room.width() / width, 7));
    const QSize needed = QFontMetrics(font).boundingRect({{}, room}, flags, text).size();
    QPixmap picture(needed.grownBy({0, 0, 1, 0}).boundedTo(room));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(picture.rect(), flags, text);
    return picture;
}

} // namespace

int BoxPainter::largeScale() const {
    return std::max(px(5.9) / pixel_font::width("0000000"), 1);
}

int BoxPainter::smallScale() const {
    return std::max(px(5.9) / pixel_font::width("+0,000,000"), 1);
}

QRect BoxPainter::inside(const QRect& box) const {
    return box.adjusted(px(0.3), px(0.14), -px(0.3), -px(0.26));
}

int BoxPainter::write(const QRect& box, int flags, const QString& text, double cells,
                      const QColor& colour, bool bold) const {
    if (text.isEmpty() || box.isEmpty())
        return 0;
    QFont font = m_painter.font();
    font.setPixelSize(std::max(px(cells), 10));
    font.setBold(bold);
    // Shaping and blending words would take longer than all the rest of a frame.
    const QString key = QString::asprintf("words %d %d %d %d %d %x ", box.width(), box.height(),
                                          flags, font.pixelSize(), int(bold), colour.rgba()) +
                        text;
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture))
        QPixmapCache::insert(key, picture = pictureOf(text, font, colour, box.size(), flags));
    m_painter.drawPixmap(
        QStyle::alignedRect(Qt::LeftToRight, Qt::Alignment(flags), picture.size(), box), picture);
    return picture.width();
}

void BoxPainter::readout(const QRect& box, const Readout& readout, int scale,
                         Qt::Alignment line) const {
    constexpr std::array tones{theme::text, theme::ahead, theme::behind};
    m_painter.fillRect(box, theme::panel);
    const QRect area = line ? box.adjusted(px(0.3), 0, -px(0.3), 0) : inside(box);
    const int taken =
        write(area, int(line | Qt::AlignLeft), readout.label, 0.44, theme::dim, true) + px(0.1);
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
