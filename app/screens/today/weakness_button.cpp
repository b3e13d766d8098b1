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

void WeaknessButton::setWeakness(const Weakness& weakness, const QString& rule) {
    setText(TodayWords::of(weakness));
    m_points = CoachWords::roughly(std::llround(weakness.pointsAGame));
    m_rule = rule;
    // A smaller change between two runs of games is mostly chance.
    constexpr double telling = 1.5;
    const double before = weakness.pointsBefore.value_or(weakness.pointsAGame);
    m_hasFallen = before > telling * weakness.pointsAGame;
    m_change = m_hasFallen                               ? tr("▼ falling")
               : weakness.pointsAGame > telling * before ? tr("▲ rising")
                                                         : QString();
    setAccessibleDescription(m_points + ' ' + m_change + ' ' + rule);
    update();
}

QSize WeaknessButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {fontMetrics().horizontalAdvance(text() + m_change + m_points) + 3 * line, 4 * line};
}

void WeaknessButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme::accent : underMouse() ? theme::line : theme::panel, 2));
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    const int line = fontMetrics().height();
    const QRect top(line * 2 / 3, line * 2 / 5, width() - line * 4 / 3, line);
    painter.setPen(theme::dim);
    painter.drawText(top.adjusted(0, line * 6 / 5, 0, line * 11 / 5), Qt::TextWordWrap, m_rule);
    painter.setPen(m_hasFallen ? theme::ahead : theme::behind);
    painter.drawText(top.adjusted(0, 0, -fontMetrics().horizontalAdvance(m_points) - line, 0),
                     Qt::AlignRight, m_change);
    painter.setPen(theme::text);
    painter.drawText(top, Qt::AlignLeft, text());
    painter.drawText(top, Qt::AlignRight, m_points);
}

} // namespace rightwell
