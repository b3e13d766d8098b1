#include "widgets/pixel_font.h"

#include <QFile>
#include <QHash>
#include <QStyle>

namespace rightwell::pixel_font {
namespace {

struct Glyph {
    int width = 0;
    QList<QRect> strokes;
};

Glyph glyphIn(const QStringList& rows, int column) {
    Glyph glyph;
    for (int y = 0; y < height; ++y) {
        const QString row = rows[y].section(' ', column, column);
        glyph.width = int(row.size());
        for (int x = 0; x < glyph.width; ++x) {
            if (row[x] == '#' && x > 0 && row[x - 1] == '#')
                glyph.strokes.last().setRight(x);
            else if (row[x] == '#')
                glyph.strokes.append({x, y, 1, 1});
        }
    }
    return glyph;
}

// The sheet is made of bands: a line of characters, and under it seven lines of their pictures.
QHash<QChar, Glyph> readSheet() {
    QFile file(":/figures.txt");
    const QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QStringList lines = QString(sheet).remove('\r').split('\n', Qt::SkipEmptyParts);
    QHash<QChar, Glyph> glyphs;
    for (qsizetype top = 0; top + height < lines.size(); top += height + 1) {
        const QString characters = QString(lines[top]).remove(' ');
        for (int column = 0; column < characters.size(); ++column)
            glyphs[characters[column]] = glyphIn(lines.mid(top + 1, height), column);
    }
    // The comma's tail hangs below the line, where the sheet has no row.
    for (QRect& stroke : glyphs[u','].strokes)
        stroke.translate(0, 1);
    for (const QChar dash : {u'\u2013', u'\u2212'})
        glyphs[dash] = glyphs.value('-');
    for (const QChar space : {u' ', u'\u00A0', u'\u202F'})
        glyphs[space] = {space == u' ' ? 4 : 2, {}}; // the others group digits
    return glyphs;
}

const QHash<QChar, Glyph>& glyphs() {
    static const QHash<QChar, Glyph> all = readSheet();
    return all;
}

} // namespace

int width(const QString& text) {
    int total = -1;
    for (const QChar character : text)
        total += glyphs().value(character, {5, {}}).width + 1;
    return std::max(total, 1);
}

void draw(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text,
          int scale, const QColor& colour) {
    if (!std::ranges::all_of(text, [](QChar character) { return glyphs().contains(character); })) {
        QFont font = painter.font();
        font.setPixelSize(scale * (height + 1));
        font.setBold(true);
        const int wanted = QFontMetrics(font).horizontalAdvance(text);
        if (wanted > box.width())
            font.setPixelSize(std::max(font.pixelSize() * box.width() / wanted, 7));
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, int(alignment) | Qt::TextDontClip, text);
        return;
    }
    scale = std::clamp(box.width() / width(text), 1, std::max(scale, 1));
    QPoint at =
        QStyle::alignedRect(Qt::LeftToRight, alignment, QSize(width(text), height) * scale, box)
            .topLeft();
    for (const QChar character : text) {
        const Glyph& glyph = *glyphs().constFind(character);
        for (const QRect& stroke : glyph.strokes)
            painter.fillRect(QRect(at + stroke.topLeft() * scale, stroke.size() * scale), colour);
        at.rx() += (glyph.width + 1) * scale;
    }
}

} // namespace rightwell::pixel_font
