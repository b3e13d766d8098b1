#include "screens/today/grading_bar.h"

#include "coaching/grading.h"

namespace rightwell {

GradingBar::GradingBar(const History& history) : m_history(history) {
    setFormat(tr("The coach is grading your games: %v of %m"));
    setAlignment(Qt::AlignCenter);
    setRange(0, 1);
    hide();
    m_timer.setSingleShot(true);
    m_timer.setInterval(400);
    connect(&m_timer, &QTimer::timeout, this, &GradingBar::follow);
}

void GradingBar::follow() {
    const int left =
        std::max(int(gamesToGrade(m_history.logbook()).size()) - m_history.gradesUnseen(), 0);
    // One game takes no time worth telling of.
    setMaximum(left == 0 ? 1 : std::max(maximum(), left));
    setValue(maximum() - left);
    setVisible(maximum() > 1);
    if (left > 0 && parentWidget()->isVisible())
        m_timer.start();
}

} // namespace rightwell
