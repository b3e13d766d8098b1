// ThreadSanitizer sees only the locks of code that was built with it, and the system's Qt was not.
// It would take every job or result that Qt hands to another thread for a race. In the `threads`
// preset, the linker sends our calls of those Qt functions here, where each hand-over gets a lock
// or an atomic that the sanitizer can see. The names are those of Qt 6.4.

#include <QCoreApplication>
#include <QFutureInterface>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <array>
#include <atomic>
#include <mutex>

#define WRAP(result, name, parameters, symbol)                                                     \
    result real##name parameters asm("__real_" symbol);                                            \
    result wrap##name parameters asm("__wrap_" symbol);                                            \
    result wrap##name parameters

namespace {

/// Held by another thread while it posts an event, and taken by the GUI thread before each event.
std::recursive_mutex postingMutex;

std::unique_lock<std::recursive_mutex> lockWhilePosting() {
    const bool onGuiThread = !qApp || QThread::currentThread() == qApp->thread();
    return onGuiThread ? std::unique_lock<std::recursive_mutex>() : std::unique_lock(postingMutex);
}

const bool listening = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
    const std::scoped_lock lock(postingMutex);
    return false;
});

/// Counts a pool's finished jobs. Two pools that share a counter merely look more ordered.
std::atomic<int>& finishedJobsOf(const QThreadPool* pool) {
    static std::array<std::atomic<int>, 1021> counters{};
    return counters[std::hash<const QThreadPool*>()(pool) % counters.size()];
}

std::atomic<int> releases = 0; ///< Of any semaphore.

class Handover : public QRunnable {
public:
    Handover(QThreadPool* pool, QRunnable* job) : m_pool(pool), m_job(job) { m_ready = true; }

    // The sanitizer would report the reads of this very object that come before `m_ready`'s.
    __attribute__((no_sanitize("thread"))) void run() override { runJob(); }

private:
    __attribute__((noinline)) void runJob() {
        if (!m_ready)
            return;
        if (m_pool->maxThreadCount() == 1) // then each job comes after the one before
            finishedJobsOf(m_pool).load();
        const bool owned = m_job->autoDelete();
        m_job->run();
        if (owned)
            delete m_job;
        ++finishedJobsOf(m_pool);
    }

    QThreadPool* m_pool;
    QRunnable* m_job;
    std::atomic<bool> m_ready;
};

} // namespace

WRAP(void, Start, (QThreadPool * pool, QRunnable* job, int priority),
     "_ZN11QThreadPool5startEP9QRunnablei") {
    realStart(pool, new Handover(pool, job), priority);
}

WRAP(void, StartFunction, (QThreadPool * pool, std::function<void()> job, int priority),
     "_ZN11QThreadPool5startESt8functionIFvvEEi") {
    wrapStart(pool, QRunnable::create(std::move(job)), priority);
}

WRAP(bool, TryStart, (QThreadPool * pool, std::function<void()> job),
     "_ZN11QThreadPool8tryStartESt8functionIFvvEE") {
    auto handover = std::make_unique<Handover>(pool, QRunnable::create(std::move(job)));
    return pool->tryStart(handover.get()) && handover.release() != nullptr;
}

WRAP(void, Release, (QSemaphore * semaphore, int count), "_ZN10QSemaphore7releaseEi") {
    ++releases;
    realRelease(semaphore, count);
}

WRAP(void, Acquire, (QSemaphore * semaphore, int count), "_ZN10QSemaphore7acquireEi") {
    realAcquire(semaphore, count);
    releases.load();
}

WRAP(bool, WaitForDone, (QThreadPool * pool, int timeout), "_ZN11QThreadPool11waitForDoneEi") {
    const bool done = realWaitForDone(pool, timeout);
    finishedJobsOf(pool).load();
    return done;
}

WRAP(void, DestroyPool, (QThreadPool * pool), "_ZN11QThreadPoolD2Ev") {
    wrapWaitForDone(pool, -1);
    realDestroyPool(pool);
}

WRAP(void, ReportFinished, (QFutureInterfaceBase * future),
     "_ZN20QFutureInterfaceBase14reportFinishedEv") {
    const auto lock = lockWhilePosting();
    realReportFinished(future);
}

WRAP(void, Emit, (QObject * sender, const QMetaObject* meta, int signal, void** arguments),
     "_ZN11QMetaObject8activateEP7QObjectPKS_iPPv") {
    const auto lock = lockWhilePosting();
    realEmit(sender, meta, signal, arguments);
}

// CMakeLists.txt reads each symbol from one line.
// clang-format off
WRAP(bool, Invoke,
     (QObject * receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type, void* result),
     "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv") {
    // clang-format on
    const auto lock = lockWhilePosting();
    return realInvoke(receiver, slot, type, result);
}
