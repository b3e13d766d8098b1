#include "screens/today/mistake_list.h"

#include "board/sketch.h"
#include "text/coach_words.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rightwell {

MistakeList::MistakeList() {
    setAccessibleName(tr("Examples"));
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void MistakeList::setPositions(const std::vector<DuePosition>& positions) {
    constexpr int rows = 10;
    const int cell = fontMetrics().height() * 2 / 3;
    clear();
    setIconSize(QSize(Well::columns, rows) * cell + QSize(2 + theme::gap, 2));
    for (const DuePosition& position : positions) {
        const coach::Grade& grade = position.grade;
        const View view = position.question();
        QPixmap picture(iconSize() * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintSketch(painter, {{}, iconSize()}, view, RowRange::around({view}, rows));
        painter.end();
        QStringList about{Words::date(position.mistake.playedAt),
                          tr("%n line(s)", nullptr, grade.progress.lines)};
        if (position.mistake.isTurningPoint)
            about << tr("the turning point");
        if (position.mistake.goodDays > 0)
            about << tr("played well on %1 of %2 days")
                         .arg(position.mistake.goodDays)
                         .arg(goodDaysToMend);
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected); // or it would be tinted
        // A misdrop's lesson is its habit's rule, which would be the same on every row.
        const QString why =
            isMisdrop(grade.cause) ? CoachWords::costOf(grade) : CoachWords::lesson(grade);
        addItem(new QListWidgetItem(icon, CoachWords::headline(grade) + '\n' + why + '\n' +
                                              about.join(QStringLiteral(" · "))));
    }
}

} // namespace rightwell
