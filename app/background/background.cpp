#include "background/background.h"

#include "text/logging.h"
#include "text/words.h"

#include <QPointer>
#include <QSemaphore>

namespace rightwell {

QThreadPool& sharedPool() {
    // The application owns it, and so waits for its jobs before anything that they use is gone.
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setThreadPriority(QThread::LowestPriority);
        // A cancelled job may take a moment to stop, and must not hold up the next.
        pool->setMaxThreadCount(std::max(QThread::idealThreadCount(), 4));
    }
    return *pool;
}

void runOnIdleCores(const std::function<void()>& work) {
    const auto finished = std::make_shared<QSemaphore>();
    int helpers = 0;
    for (int core = 1; core < QThread::idealThreadCount(); ++core)
        helpers += int(sharedPool().tryStart([&work, finished] {
            work();
            finished->release();
        }));
    work();
    finished->acquire(helpers);
}

void LatestJob::cancel() {
    m_future.cancel();
    delete std::exchange(m_receiver, nullptr);
}

void LatestJob::release() {
    m_future = {};
    std::exchange(m_receiver, nullptr)->deleteLater(); // its watcher is in the middle of a call
}

void logFailure(const QString& message) {
    qCDebug(logStorage).noquote() << "a job failed:" << message;
}

QString messageOf(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const StorageError& error) {
        return error.message();
    } catch (const BadInput& error) {
        return Words::of(error.cause());
    } catch (const std::bad_alloc&) {
        return Words::outOfMemory();
    }
}

} // namespace rightwell
