#pragma once

#include "background/background.h"
#include "storage/grades.h"

#include <QWidget>

class QLabel;

namespace rightwell {

/// The coach's part of Review. It grades the game in the background, and speaks of the piece in
/// play.
class CoachPanel : public QWidget {
    Q_OBJECT

public:
    CoachPanel();

    /// The panel hides itself for a game that the coach does not understand.
    void setGame(const GameRecord& record, coach::Hands hands);
    /// Empty until `gradesChanged` says otherwise.
    const std::vector<coach::Grade>& grades() const { return m_game.grades; }
    /// Those that the game was graded for. None until it has been.
    std::optional<coach::Hands> hands() const;
    /// Null for a piece that has no grade.
    const coach::Grade* gradeOf(int piece) const;
    /// Speaks of a piece, and returns `gradeOf` it.
    const coach::Grade* showPiece(int piece);
    /// The nearest piece after this one that was a mistake or worse; with -1, before it.
    std::optional<int> mistakeFrom(int piece, int direction) const;

signals:
    void gradesChanged();
    void mistakeWanted();
    void showingWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Rich text. `grade` is null for a piece that has none.
    QString remarkOn(const coach::Grade* grade) const;
    void findLongestRemarks();
    void fitCard();

    QLabel* m_card;
    QStringList m_longestRemarks;
    GradedGame m_game;
    LatestJob m_grading;
};

QColor colourOf(coach::Mark mark);

} // namespace rightwell
