#pragma once

#include "background/background.h"
#include "storage/grades.h"

#include <QTimer>
#include <QWidget>

#include <atomic>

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
    const GradedGame& game() const { return m_game; }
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
    void analysisWanted();
    void quizWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The latest grades, which outlast a Show me.
    struct Kept {
        Entry entry;
        coach::Hands hands;
        GradedGame game;
    };

    void take(const GradedGame& game);
    /// Rich text. `grade` is null for a piece that has none.
    QString remarkOn(const coach::Grade* grade) const;
    void findLongestRemarks();
    void fitCard();

    QLabel* m_card;
    QStringList m_longestRemarks;
    GradedGame m_game;
    std::optional<Kept> m_kept;
    LatestJob m_grading;
    int m_pieces = 0;
    std::shared_ptr<std::atomic<int>> m_piecesGraded = std::make_shared<std::atomic<int>>();
    QTimer m_progressShown;
};

} // namespace rightwell
