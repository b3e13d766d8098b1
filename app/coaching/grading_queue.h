#pragma once

#include "storage/history.h"

namespace rightwell {

/// Keeps stored games up to date in the background: first the figures that older code worked out,
/// then the grades of the player's latest games, and last those that an older coach graded.
/// Each kind is done newest first.
class GradingQueue : public QObject {
    Q_OBJECT

public:
    /// `hands` gives those to grade the player's own games for.
    GradingQueue(History& history, std::function<coach::Hands()> hands);

    /// While a game is played, it leaves the processor alone.
    void setPaused(bool paused);
    /// Takes up the next piece of work, if it is free and there is any. A timer does this too.
    void goOn();
    bool isBusy() const { return m_updatingFigures || m_job.isRunning(); }

private:
    void updateFigures();
    const LoggedGame* nextToGrade() const;
    void grade(const GameRecord& record, bool again);

    History& m_history;
    std::function<coach::Hands()> m_hands;
    QTimer m_later;
    LatestJob m_job;
    /// Games that have been graded, or could not be, since the list of games was last read.
    QSet<std::int64_t> m_done;
    bool m_paused = false;
    bool m_figuresUpToDate = false;
    bool m_updatingFigures = false;
    bool m_hasNews = false; ///< Something has been stored that the screens do not show yet.
};

} // namespace rightwell
