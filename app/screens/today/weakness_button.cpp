#include "screens/today/weakness_button.h"

#include "board/sketch.h"
#include "review/habits.h"
#include "text/coach_words.h"
#include "text/lesson_words.h"
#include "text/today_words.h"
#include "text/words.h"
#include "widgets/sparkline.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {

WeaknessButton::WeaknessButton() {
    setAutoDefault(true); // so that Enter presses it
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WeaknessButton::setWeakness(const Weakness& weakness, const QString& rule,
                                 const std::optional<View>& picture) {
    setText(TodayWords::of(weakness));
    m_points = CoachWords::roughly(std::llround(weakness.pointsAGame));
    m_rule = rule;
    m_picture = picture;
    m_trend = weakness.trend;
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

void WeaknessButton::setLesson(const Lesson& lesson, bool hasRule) {
    setText(LessonWords::nameOf(lesson));
    m_points.clear();
    m_change.clear();
    m_trend.clear();
    m_rule = hasRule ? Words::of(coach::typeOf(lesson.habit).rule) : QString();
    m_picture = lesson.example.front().solved();
    setAccessibleDescription(m_rule);
    update();
}

QSize WeaknessButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {10 * line, 14 * line};
}

int WeaknessButton::heightOfName(const QRect& room) const {
    const QFontMetrics bold(theme::fontOf(theme::Type::Large, font()));
    return bold.boundingRect(room, Qt::TextWordWrap, text()).height() + fontMetrics().height() / 4;
}

int WeaknessButton::heightOfWords(const QRect& room) const {
    return heightOfName(room) + fontMetrics().boundingRect(room, Qt::TextWordWrap, m_rule).height();
}

void WeaknessButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintCard(painter, rect(), hasFocus(), underMouse());
    const int line = fontMetrics().height();
    const int margin = line * 2 / 3;
    const QRect inside = rect().adjusted(margin, margin, -margin, -margin);
    // The cards of a row all leave room for the longest words, so that their pictures line up.
    int tallest = 0;
    for (const WeaknessButton* card : parent()->findChildren<WeaknessButton*>()) {
        if (!card->isHidden())
            tallest = std::max(tallest, card->heightOfWords(inside));
    }
    const QRect words = inside.adjusted(0, inside.height() - tallest, 0, 0);
    QRect figures(inside.topLeft(), words.topRight() - QPoint(0, margin));
    if (m_picture) {
        const QRect room(figures.topLeft(),
                         QSize(m_points.isEmpty() ? figures.width() : figures.width() * 16 / 25,
                               figures.height()));
        const int cell = std::max(room.width() / Well::columns, 1);
        const RowRange rows =
            RowRange::around({*m_picture}, std::min(room.height() / cell, Well::rows));
        figures.setLeft(paintSketch(painter, room, *m_picture, rows).right() + margin);
    }
    paintSparkline(painter,
                   QRect(figures.left(), figures.top() + 3 * line, figures.width(), 2 * line),
                   m_trend);
    painter.setPen(m_hasFallen ? theme::ahead : theme::behind);
    painter.drawText(figures.adjusted(0, line * 11 / 2, 0, 0), Qt::TextWordWrap, m_change);
    painter.setPen(theme::dim);
    painter.drawText(figures.adjusted(0, line * 5 / 4, 0, 0), Qt::TextWordWrap,
                     m_points.isEmpty() ? QString() : tr("a game"));
    painter.drawText(words.adjusted(0, heightOfName(inside), 0, 0), Qt::TextWordWrap, m_rule);
    painter.setFont(theme::fontOf(theme::Type::Large, font()));
    painter.setPen(theme::text);
    painter.drawText(figures, Qt::AlignLeft, m_points);
    painter.drawText(words, Qt::TextWordWrap, text());
}

} // namespace rightwell
