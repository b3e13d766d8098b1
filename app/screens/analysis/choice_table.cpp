#include "screens/analysis/choice_table.h"

#include "board/position_picture.h"
#include "text/coach_words.h"
#include "widgets/theme.h"

#include <QHeaderView>

namespace rightwell {

ChoiceTable::ChoiceTable() {
    setAccessibleName(tr("The best placements"));
    setRootIsDecorated(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({QString(), tr("Place"), tr("Loss"), tr("Difficulty"), tr("Next piece")});
    headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    header()->setMinimumSectionSize(1);
}

QString ChoiceTable::nameOf(const PieceCells& cells, coach::Manoeuvre manoeuvre, int cleared) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    QStringList parts{left.x == right.x ? tr("column %1").arg(left.x + 1)
                                        : tr("columns %1–%2").arg(left.x + 1).arg(right.x + 1)};
    if (manoeuvre != coach::Manoeuvre::Drop)
        parts << (manoeuvre == coach::Manoeuvre::Tuck ? tr("tuck") : tr("spin"));
    if (cleared > 0)
        parts << (cleared == 4 ? tr("Tetris") : tr("burns %1").arg(cleared));
    return parts.join(", ");
}

QString ChoiceTable::difficultyOf(const coach::Choice& choice) {
    if (!choice.inputs)
        return tr("out of reach");
    const int percent = qRound(100 * choice.missChance);
    return percent == 0 ? tr("easy") : tr("%1% missed").arg(percent);
}

void ChoiceTable::setRows(const QList<Row>& rows, Piece next) {
    clear();
    headerItem()->setText(4, tr("Then the %1").arg(letterOf(next)));
    for (const Row& row : rows) {
        const coach::Choice& choice = row.choice;
        const coach::Grade& grade = choice.grade;
        auto* item = new QTreeWidgetItem(
            this,
            {row.rank, nameOf(grade.played.cells(), choice.manoeuvre, grade.cleared),
             grade.mark == coach::Mark::Best ? tr("best") : "−" + CoachWords::roughly(grade.loss),
             difficultyOf(choice),
             choice.followUp ? nameOf(*choice.followUp, {}, choice.followUpClears)
                             : tr("tops out")});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(2, colourOf(grade.mark));
        item->setForeground(4, theme::dim);
        for (const int column : {1, 4})
            item->setToolTip(column, item->text(column));
    }
}

void ChoiceTable::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    constexpr std::array percents{6, 32, 14, 20};
    for (int column = 0; column < std::ssize(percents); ++column)
        setColumnWidth(column, viewport()->width() * percents[column] / 100);
}

} // namespace rightwell
