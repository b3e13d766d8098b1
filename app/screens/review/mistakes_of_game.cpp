#include "screens/review/mistakes_of_game.h"

#include "board/position_picture.h"
#include "text/coach_words.h"
#include "text/debrief_words.h"
#include "text/words.h"

#include <QHeaderView>

namespace rightwell {

MistakesOfGame::MistakesOfGame() {
    setAccessibleName(tr("Mistakes"));
    setRootIsDecorated(false);
    setFocusPolicy(Qt::NoFocus); // M and Select go through them
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({tr("Lines"), tr("Cause"), tr("Loss")});
    headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemPressed, this, [this](const QTreeWidgetItem* item) {
        emit pieceChosen(item->data(0, Qt::UserRole).toInt());
    });
}

void MistakesOfGame::setGame(const GradedGame& game) {
    clear();
    for (const coach::Grade& grade : game.grades) {
        const bool turned = grade == game.debrief.turningPoint;
        if (grade.mark < coach::Mark::Mistake && !turned)
            continue;
        auto* item = new QTreeWidgetItem(
            this, {Words::number(grade.progress.lines),
                   QString(turned ? "★ %1: %2" : "%1: %2")
                       .arg(QChar(letterOf(grade.played.piece)), CoachWords::nameOf(grade.habit)),
                   "−" + CoachWords::roughly(grade.loss)});
        item->setData(0, Qt::UserRole, grade.piece);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(2, colourOf(grade.mark));
        item->setToolTip(1, turned ? tr("The turning point") : CoachWords::lesson(grade));
    }
}

void MistakesOfGame::showPiece(int piece) {
    QTreeWidgetItem* found = nullptr;
    for (int row = 0; row < topLevelItemCount() && !found; ++row) {
        if (topLevelItem(row)->data(0, Qt::UserRole) == piece)
            found = topLevelItem(row);
    }
    if (found != currentItem())
        setCurrentItem(found);
}

} // namespace rightwell
