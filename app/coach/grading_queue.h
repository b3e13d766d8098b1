#pragma once

#include "shell/services.h"

namespace rightwell {

/// Grades the player's games one by one, newest first, on a thread of its own. It stops
/// as soon as a game is played, and begins again afterwards.
class GradingQueue : public QObject {
    Q_OBJECT

public:
    explicit GradingQueue(Services& services);
    ~GradingQueue() override { m_stop = true; }

private:
    void gradeNext();
    void grade(const GameRecord& record);

    Services& m_services;
    QTimer m_later;
    /// Games that were asked for. One that could not be read is not asked for again.
    QSet<std::int64_t> m_tried;
    bool m_busy = false;
    bool m_hasNews = false;
    std::atomic<bool> m_stop = false;
    /// Not idle priority: on a busy machine, whatever waited for this thread would wait for
    /// minutes.
    Worker m_worker{QThread::LowestPriority};
};

} // namespace rightwell
