#pragma once

#include <QThread>

namespace rightwell {

/// A thread that runs jobs one after another, in the order given.
class Worker {
public:
    explicit Worker(QThread::Priority priority = QThread::InheritPriority) {
        m_context.moveToThread(&m_thread);
        m_thread.start(priority);
    }
    ~Worker() { finish(); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    template <class Job>
    void post(Job job) {
        QMetaObject::invokeMethod(&m_context, std::move(job), Qt::QueuedConnection);
    }

    /// Waits for the jobs given so far, and takes no more.
    void finish() {
        post([this] { m_thread.quit(); });
        m_thread.wait();
    }

private:
    QThread m_thread;
    QObject m_context;
};

} // namespace rightwell
