#pragma once

#include "background/background.h"
#include "playback/playback.h"
#include "storage/grades.h"

#include <QTimer>

#include <atomic>

namespace rightwell {

/// Grades the game in Review, in the background.
class GameGrader : public QObject {
    Q_OBJECT

public:
    explicit GameGrader(QObject* parent);

    /// With a rival, it is graded as its round is: by the chance of winning.
    void setGame(const GameRecord& record, coach::Hands hands,
                 const std::shared_ptr<const Playback>& rival);
    void cancel();
    /// False for a game that the coach does not understand.
    bool applies() const { return m_applies; }
    bool isDone() const { return m_graded.game.summary.graded; }
    /// The share of the pieces that have been graded.
    double progress() const;
    /// Empty until it is done.
    const GradedGame& game() const { return m_graded.game; }
    const std::vector<coach::Turn>& turns() const { return m_graded.turns; }
    /// Null for a piece that has no grade.
    const coach::Grade* gradeOf(int piece) const;
    /// The nearest mistake after this piece; with -1, before it.
    std::optional<int> mistakeFrom(int piece, int direction) const;

signals:
    void progressed();
    /// It is done, or has found that it does not apply after all.
    void finished();

private:
    struct Graded {
        GradedGame game;
        std::vector<coach::Turn> turns;
    };
    /// The latest grades, which outlast a Show me.
    struct Kept {
        Entry entry;
        coach::Hands hands;
        Graded graded;
    };

    bool m_applies = false;
    Graded m_graded;
    std::optional<Kept> m_kept;
    LatestJob m_grading;
    int m_pieces = 0;
    std::shared_ptr<std::atomic<int>> m_piecesGraded = std::make_shared<std::atomic<int>>();
    QTimer m_progress;
};

} // namespace rightwell
