#include "storage/transfers.h"

#include <QDeadlineTimer>

namespace rightwell {

void Transfers::start(const QString& title, Job job) {
    ++m_running;
    emit progressed(title, 0, 0);
    const auto run = [this, title, job = std::move(job), number = ++m_started] {
        QDeadlineTimer nextReport;
        return job([&](int done, int total) {
            if (nextReport.hasExpired()) {
                nextReport.setRemainingTime(50);
                emit progressed(title, done, total);
            }
            return number > m_cancelledUpTo;
        });
    };
    const auto finish = [this](const Outcome& outcome) {
        --m_running;
        emit finished(outcome);
    };
    whenFinished(runOn(m_pool, run), this, finish,
                 [finish](const QString& message) { finish({message}); });
}

void Transfers::cancelAndWait() {
    cancel();
    m_pool.waitForDone();
}

} // namespace rightwell
