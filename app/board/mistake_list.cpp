#include "board/mistake_list.h"

#include "board/position_picture.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

MistakeList::MistakeList(const Settings& settings, bool showsCosts)
    : m_settings(settings), m_showsCosts(showsCosts) {
    setAccessibleName(tr("Positions that are due"));
    setWordWrap(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void MistakeList::setPositions(const std::vector<DuePosition>& positions) {
    constexpr int rows = 10;
    const int cell = fontMetrics().height() / 2;
    clear();
    setIconSize(QSize(Well::columns, rows) * cell);
    for (const DuePosition& position : positions) {
        const coach::Grade& grade = position.grade;
        View view = position.study.view();
        view.falling.reset();
        // The better place is not drawn, or there would be nothing left to find.
        view.crossed = grade.played.cells();
        const Look look = lookOf(m_settings, RuleSet::Nes,
                                 position.study.turn.situation.falling.region, view.level);
        QStringList about{Words::date(position.mistake.playedAt),
                          tr("%n line(s)", nullptr, grade.progress.lines)};
        if (position.mistake.isTurningPoint)
            about << tr("the turning point");
        if (position.mistake.goodDays > 0)
            about << tr("played well on %1 of %2 days")
                         .arg(position.mistake.goodDays)
                         .arg(goodDaysToMend);
        addItem(new QListWidgetItem(
            positionPicture(view, look, rows, cell, devicePixelRatioF()),
            CoachWords::headline(grade) + '\n' +
                (m_showsCosts ? CoachWords::explanation(grade) : CoachWords::lesson(grade)) + '\n' +
                about.join(QStringLiteral(" · "))));
    }
    if (positions.empty())
        addItem(tr("Nothing is due. Once the coach has found a mistake in one of your games, it is "
                   "listed here."));
}

} // namespace rightwell
