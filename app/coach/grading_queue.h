#pragma once

#include "shell/services.h"

namespace rightwell {

/// Grades the player's games one by one, newest first, on a thread that gets only idle time. It
/// begins none while a game is being played.
class GradingQueue : public QObject {
    Q_OBJECT

public:
    explicit GradingQueue(Services& services);

private:
    void gradeNext();
    void grade(const GameRecord& record);

    Services& m_services;
    QTimer m_later;
    /// Games that were asked for. One that could not be read is not asked for again.
    QSet<std::int64_t> m_tried;
    bool m_busy = false;
    bool m_hasNews = false;
    Worker m_worker{QThread::IdlePriority};
};

} // namespace rightwell
