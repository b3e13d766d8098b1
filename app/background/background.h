#pragma once

#include "files/storage_error.h"
#include "setup/message.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrent/QtConcurrentRun>

/// Helpers for all background work: a job runs on a pool and gives a future, and the future's
/// result or failure comes back to an object on the GUI thread, if that object is still there.
namespace rightwell {

/// Runs its jobs one after another, in the order given. Its destructor waits for them.
class SerialPool : public QThreadPool {
public:
    SerialPool() { setMaxThreadCount(1); }
};

/// For jobs that need no order among them, such as grading. Qt's own global pool is left to Qt,
/// which paints with it.
QThreadPool& sharedPool();

template <class Job>
auto runOn(QThreadPool& pool, Job job) {
    return QtConcurrent::run(&pool, std::move(job));
}

/// Runs `work` on this thread and on idle ones of the shared pool, and waits for all. It does not
/// queue, as QtConcurrent's map does, so a job of that pool can call it. `work` must not throw.
void runOnIdleCores(const std::function<void()>& work);

/// The player's message for a StorageError, BadInput or lack of memory. Any other exception is a
/// bug, and ends the program.
QString messageOf(const std::exception_ptr& failure);

/// A `failed` handler that only logs, for a job whose result the screen can do without.
void logFailure(const QString& message);

/// Calls `done` with the result, or `failed` with a message, on the thread of `receiver`.
/// Neither is called if the future is cancelled, or if `receiver` has gone.
template <class Result, class Done>
void whenFinished(const QFuture<Result>& future, QObject* receiver, Done done,
                  std::function<void(const QString&)> failed) {
    auto* watcher = new QFutureWatcher<Result>(receiver);
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver,
                     [watcher, done = std::move(done), failed = std::move(failed)] {
                         watcher->deleteLater();
                         try {
                             watcher->waitForFinished(); // throws what the job threw
                         } catch (const QUnhandledException& failure) {
                             failed(messageOf(failure.exception()));
                             return;
                         }
                         if (!watcher->isCanceled())
                             done(watcher->result());
                     });
    watcher->setFuture(future);
}

/// A job of which only the latest matters, such as grading the game on the screen. Starting one
/// cancels the one before, whose result then never arrives; so does destroying this.
class LatestJob : public QObject {
public:
    /// Says whether the job has been cancelled, so that a long one can stop early.
    using Cancelled = std::function<bool()>;
    using Failed = std::function<void(const QString&)>;

    ~LatestJob() override { cancel(); }

    /// Runs `job(cancelled)` on the shared pool. The job may outlive its caller, so it must own all
    /// that it uses.
    template <class Job, class Done>
    void start(Job job, Done done, Failed failed) {
        using Result = std::invoke_result_t<Job, Cancelled>;
        const auto run = [job = std::move(job)](QPromise<Result>& promise) {
            promise.addResult(job([&promise] { return promise.isCanceled(); }));
        };
        follow(runOn(sharedPool(), run), std::move(done), std::move(failed));
    }

    /// The same for a job that has been started elsewhere.
    template <class Result, class Done>
    void follow(const QFuture<Result>& future, Done done, Failed failed) {
        cancel();
        m_future = QFuture<void>(future);
        m_receiver = new QObject(this);
        whenFinished(
            future, m_receiver,
            [this, done = std::move(done)](const Result& result) {
                release();
                done(result);
            },
            [this, failed = std::move(failed)](const QString& message) {
                release();
                failed(message);
            });
    }

    void cancel();
    bool isRunning() const { return m_receiver != nullptr; }

private:
    void release();

    QFuture<void> m_future;
    QObject* m_receiver = nullptr;
};

} // namespace rightwell
