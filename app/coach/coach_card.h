#pragma once

#include "storage/coaching.h"

#include <QLabel>

namespace rightwell {

/// What the coach says in Review: of the piece in play, and of the game.
class CoachCard : public QLabel {
    Q_OBJECT

public:
    CoachCard();

    /// None while the game is being graded.
    void setGame(std::optional<GradedGame> game);
    const std::vector<coach::Grade>& grades() const { return m_game.grades; }
    /// Null for a piece that has no grade.
    const coach::Grade* showPiece(int piece);
    QSize sizeHint() const override { return {0, fontMetrics().lineSpacing() * 5 + 2 * margin()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int /*width*/) const override { return sizeHint().height(); }

private:
    GradedGame m_game;
};

QColor colourOf(coach::Mark mark);

} // namespace rightwell
