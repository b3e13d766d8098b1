#pragma once

#include "storage/grades.h"

#include <QTreeWidget>

namespace rightwell {

/// A game's mistakes and blunders, to click.
class MistakesOfGame : public QTreeWidget {
    Q_OBJECT

public:
    MistakesOfGame();

    void setGame(const GradedGame& game);
    /// Marks the row of this piece, if it has one.
    void showPiece(int piece);

signals:
    void pieceChosen(int piece);
};

} // namespace rightwell
