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
        addItem(new QListWidgetItem(picture, CoachWords::headline(grade) + '\n' +
                                                 CoachWords::lesson(grade) + '\n' +
                                                 about.join(QStringLiteral(" · "))));
    }
}

} // namespace rightwell
