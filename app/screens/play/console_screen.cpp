#include "screens/play/console_screen.h"

#include "screens/play/ending_painter.h"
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
    using enum Console::Stage;
    QPainter painter(this);
    painter.fillRect(rect(), theme::background);
    const QRect whole = useDevicePixels(painter, *this);
    const int unit = std::max(whole.height() / 200, 1);
    const QRect area = whole.adjusted(8 * unit, 0, -8 * unit, 0);
    const auto say = [&](const QString& title, const QString& text) {
        pixel_font::draw(painter, bandOf(area, 26, 44), Qt::AlignCenter, title, 2 * unit,
                         theme::text);
        writeCentred(painter, bandOf(area, 48, 75), text, 6 * unit, theme::dim);
    };
    if (m_picture.timeUp)
        say(tr("TIME UP"), tr("The qualifier is over."));
    else if (m_picture.stage == Rocket)
        paintRocket(painter, area, unit);
    else if (m_picture.stage == Legal)
        say(tr("QUALIFIER"), tr("The waits are the cartridge's, and cannot be skipped.\nThe clock "
                                "starts with your first game."));
    else if (m_picture.stage == Title)
        say("RIGHTWELL", tr("A, B, Select and Start together reset the console."));
    else if (m_picture.stage == GameType)
        say(tr("A-TYPE"), tr("Seven-digit score, with no cap."));
    else
        say(tr("LEVEL %1").arg(m_picture.level),
            tr("Left and Right choose the level.\nOn 0-9, hold A with Start for ten more."));
    writeCentred(painter, bandOf(area, 88, 100), m_prompt, 6 * unit, theme::accent);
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
