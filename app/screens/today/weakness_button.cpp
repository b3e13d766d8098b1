#include "screens/today/weakness_button.h"

#include "text/coach_words.h"
#include "text/today_words.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {

WeaknessButton::WeaknessButton() {
    setAutoDefault(true); // so that Enter presses it
    setCursor(Qt::PointingHandCursor);
}

void WeaknessButton::setWeakness(const Weakness& weakness, double costliest) {
    setText(TodayWords::of(weakness));
    m_points = CoachWords::roughly(std::llround(weakness.pointsAGame));
    m_share = weakness.pointsAGame / std::max(costliest, 1.0);
    // A smaller change between two runs of games is mostly chance.
    constexpr double telling = 1.5;
    const double before = weakness.pointsBefore.value_or(weakness.pointsAGame);
    m_hasFallen = before > telling * weakness.pointsAGame;
    m_change = m_hasFallen                               ? tr("▼ falling")
               : weakness.pointsAGame > telling * before ? tr("▲ rising")
                                                         : QString();
    setAccessibleDescription(m_points + ' ' + m_change);
    update();
}

QSize WeaknessButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {fontMetrics().horizontalAdvance(text() + m_points) + 3 * line, 3 * line};
}

void WeaknessButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme::accent : underMouse() ? theme::line : theme::panel, 2));
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    const int line = fontMetrics().height();
    const QRect top(line * 2 / 3, line * 2 / 5, width() - line * 4 / 3, line);
    const QRect bottom = top.translated(0, line * 6 / 5);
    const int longest = top.width() - 6 * line;
    painter.fillRect(bottom.left(), bottom.top() + line / 4, std::max(qRound(longest * m_share), 2),
                     line / 2, theme::behind);
    painter.setPen(m_hasFallen ? theme::ahead : theme::behind);
    painter.drawText(bottom, Qt::AlignRight, m_change);
    painter.setPen(theme::text);
    painter.drawText(top, Qt::AlignLeft, text());
    painter.drawText(top, Qt::AlignRight, m_points);
}

} // namespace rightwell
