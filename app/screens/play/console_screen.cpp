#include "screens/play/console_screen.h"

#include "board/blocks.h"
#include "results/ending_painter.h"
#include "text/words.h"
#include "widgets/device_pixels.h"
#include "widgets/pixel_font.h"
#include "widgets/theme.h"

namespace rightwell {
namespace {

/// A horizontal band of `area`, from and to a percentage of its height.
QRect bandOf(const QRect& area, int from, int to) {
    return {area.left(), area.top() + area.height() * from / 100, area.width(),
            area.height() * (to - from) / 100};
}

void writeCentred(QPainter& painter, const QRect& box, const QString& text, int pixels,
                  const QColor& colour) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(false);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignHCenter | Qt::TextWordWrap, text);
}

/// The seven pieces in a row. The first `lit` are in colour.
void paintPieces(QPainter& painter, const QRect& box, int lit) {
    const int width = box.width() / pieceKinds;
    const BlockPainter blocks(std::max(std::min(width / 5, box.height() / 2), 1),
                              lookOf({}, RuleSet::Nes, nes::Region::Ntsc, 18));
    for (int kind = 0; kind < pieceKinds; ++kind) {
        painter.setOpacity(kind < lit ? 1 : 0.15);
        blocks.paintPiece(painter, {box.left() + kind * width, box.top(), width, box.height()},
                          Piece(kind));
    }
    painter.setOpacity(1);
}

} // namespace

void ConsoleScreen::setPicture(ConsolePicture picture, const QString& prompt) {
    // The rocket moves on every other frame, and in the end not at all.
    picture.frames = std::min(picture.frames / 2 * 2, lengthOf(Ending{}));
    if (picture == m_picture && prompt == m_prompt)
        return;
    m_picture = std::move(picture);
    m_prompt = prompt;
    update();
}

void ConsoleScreen::paintEvent(QPaintEvent* /*event*/) {
    using enum QualifierConsole::Stage;
    QPainter painter(this);
    painter.fillRect(rect(), theme::background);
    const QRect whole = useDevicePixels(painter, *this);
    const int unit = std::max(whole.height() / 200, 1);
    const QRect area = whole.adjusted(8 * unit, 0, -8 * unit, 0);
    const QRect card = bandOf(area, 4, 86);
    const QRect inner = card.adjusted(8 * unit, 0, -8 * unit, 0);
    const auto heading = [&](const QString& title) {
        painter.fillRect(card, theme::panel);
        pixel_font::draw(painter, bandOf(inner, 4, 20), Qt::AlignCenter, title, 2 * unit,
                         theme::text);
    };
    const auto say = [&](int from, int to, const QString& text, const QColor& colour = theme::dim) {
        writeCentred(painter, bandOf(inner, from, to), text, 5 * unit, colour);
    };
    const auto introduce = [&](const QString& title, const QString& text, int piecesLit) {
        heading(title);
        paintPieces(painter, bandOf(inner, 24, 42), piecesLit);
        say(48, 68, m_picture.terms, theme::text);
        say(72, 98, text);
    };
    if (m_picture.timeUp) {
        heading(tr("TIME UP"));
        say(22, 34, m_picture.terms, theme::accent);
        paintScores(painter, bandOf(inner, 36, 95), unit);
    } else if (m_picture.stage == Rocket) {
        paintRocket(painter, area, unit);
    } else if (m_picture.stage == Legal) {
        // They light up as the wait runs out.
        constexpr int framesAPiece = 37;
        introduce(tr("QUALIFIER"),
                  tr("The waits are the cartridge's, and cannot be skipped.\nThe clock starts with "
                     "your first game."),
                  m_picture.takesStart ? pieceKinds : m_picture.frames / framesAPiece);
    } else if (m_picture.stage == Title) {
        introduce("RIGHTWELL", tr("A, B, Select and Start together reset the console."),
                  pieceKinds);
    } else if (m_picture.stage == GameType) {
        introduce(tr("A-TYPE"), tr("Seven-digit score, with no cap."), pieceKinds);
    } else {
        heading(tr("LEVEL %1").arg(m_picture.level));
        paintLevels(painter, bandOf(inner, 21, 41), unit);
        say(43, 55,
            tr("Left and Right choose the level.\nOn 0-9, hold A with Start for ten more."));
        say(55, 62, m_picture.aboutBreak, theme::text);
        paintScores(painter, bandOf(inner, 64, 96), unit);
    }
    writeCentred(painter, bandOf(area, 88, 100), m_prompt, 6 * unit, theme::accent);
}

void ConsoleScreen::paintLevels(QPainter& painter, const QRect& box, int unit) const {
    const int side = box.height() / 2;
    const int first = m_picture.level / 10 * 10;
    for (int place = 0; place < 10; ++place) {
        const QRect cell(box.center().x() + (place % 5 * 2 - 5) * side * 3 / 4,
                         box.top() + place / 5 * side, side * 3 / 2 - unit, side - unit);
        const bool isChosen = first + place == m_picture.level;
        painter.fillRect(cell, isChosen ? theme::accent : theme::raised);
        pixel_font::draw(painter, cell, Qt::AlignCenter, QString::number(first + place), unit,
                         isChosen ? theme::background : theme::dim);
    }
}

void ConsoleScreen::paintScores(QPainter& painter, const QRect& box, int unit) const {
    if (m_picture.scores.empty())
        return;
    const QRect bars = box.adjusted(0, 5 * unit, 0, -8 * unit);
    const double top =
        double(std::max({std::ranges::max(m_picture.scores), m_picture.bar, std::int64_t{1}}));
    const auto heightOf = [&](std::int64_t score) {
        return int(bars.height() * double(score) / top);
    };
    constexpr std::ptrdiff_t fewestPlaces = 12;
    const double step =
        double(bars.width()) / double(std::max(std::ssize(m_picture.scores), fewestPlaces));
    for (std::size_t game = 0; game < m_picture.scores.size(); ++game) {
        const int height = std::max(heightOf(m_picture.scores[game]), unit);
        const QRectF bar(bars.left() + step * double(game), bars.bottom() - height, step * 0.8,
                         height);
        painter.fillRect(bar, m_picture.counts[game] ? theme::accent : theme::line);
        if (m_picture.counts[game])
            writeCentred(painter,
                         QRectF(bar.left(), bar.top() - 6 * unit, bar.width(), 6 * unit).toRect(),
                         QStringLiteral("✓"), 5 * unit, theme::accent);
    }
    if (m_picture.bar > 0)
        painter.fillRect(bars.left(), bars.bottom() - heightOf(m_picture.bar), bars.width(),
                         std::max(unit / 2, 1), theme::ahead);
    writeCentred(
        painter, box.adjusted(0, box.height() - 7 * unit, 0, 0),
        m_picture.bar > 0
            ? tr("Ticked games count. The line is at %1.").arg(Words::number(m_picture.bar))
            : tr("Ticked games count."),
        5 * unit, theme::dim);
}

void ConsoleScreen::paintRocket(QPainter& painter, const QRect& area, int unit) const {
    const Figures& game = m_picture.lastGame;
    paintEnding(painter, bandOf(area, 3, 53), {nes::rocketFor(game.score), {}, game.score},
                m_picture.frames);
    pixel_font::draw(painter, bandOf(area, 55, 70), Qt::AlignCenter,
                     QString::number(game.score).rightJustified(7, '0'), 3 * unit, theme::text);
    const std::array<std::pair<QString, int>, 3> columns{{{tr("Lines"), game.lines},
                                                          {tr("Start level"), game.startLevel},
                                                          {tr("Level"), game.endLevel}}};
    QRect column(area.topLeft(), QSize(area.width() / 3, area.height()));
    for (const auto& figure : columns) {
        writeCentred(painter, bandOf(column, 72, 77), figure.first, 6 * unit, theme::dim);
        pixel_font::draw(painter, bandOf(column, 77, 85), Qt::AlignCenter,
                         QString::number(figure.second), 3 * unit / 2, theme::text);
        column.translate(column.width(), 0);
    }
}

} // namespace rightwell
