#include "platform/precise_timer.h"

#if defined(Q_OS_LINUX)
#include <QSocketNotifier>

#include <sys/timerfd.h>
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include "platform/windows.h"

#include <QWinEventNotifier>
#endif

namespace rightwell {

#if defined(Q_OS_LINUX)

class PreciseTimer::SystemTimer {
public:
    explicit SystemTimer(PreciseTimer& owner) {
        connect(&m_notifier, &QSocketNotifier::activated, &owner, [this, &owner] {
            if (std::uint64_t count = 0; read(m_timer, &count, sizeof count) > 0)
                emit owner.timeout();
        });
    }
    ~SystemTimer() {
        m_notifier.setEnabled(false);
        close(m_timer);
    }

    bool start(std::chrono::nanoseconds wait) const {
        return set(std::max<std::int64_t>(wait.count(), 1));
    }
    void stop() const { set(0); }

private:
    bool set(std::int64_t nanoseconds) const {
        const itimerspec time{{}, {nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000}};
        return timerfd_settime(m_timer, 0, &time, nullptr) == 0;
    }

    int m_timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    QSocketNotifier m_notifier{m_timer, QSocketNotifier::Read};
};

#elif defined(Q_OS_WIN)

class PreciseTimer::SystemTimer {
public:
    explicit SystemTimer(PreciseTimer& owner) {
        connect(&m_notifier, &QWinEventNotifier::activated, &owner, &PreciseTimer::timeout);
        m_notifier.setHandle(m_timer);
        m_notifier.setEnabled(m_timer != nullptr);
    }
    ~SystemTimer() {
        m_notifier.setEnabled(false);
        windows::closeTimer(m_timer);
    }

    bool start(std::chrono::nanoseconds wait) const {
        windows::startTimer(m_timer, wait);
        return m_timer != nullptr;
    }
    void stop() const { windows::stopTimer(m_timer); }

private:
    void* m_timer = windows::createPreciseTimer();
    QWinEventNotifier m_notifier;
};

#else

class PreciseTimer::SystemTimer {
public:
    explicit SystemTimer(PreciseTimer& /*owner*/) {}

    bool start(std::chrono::nanoseconds /*wait*/) const { return false; }
    void stop() const {}
};

#endif

PreciseTimer::PreciseTimer() : m_system(std::make_unique<SystemTimer>(*this)) {
    m_rounded.setSingleShot(true);
    m_rounded.setTimerType(Qt::PreciseTimer);
    connect(&m_rounded, &QTimer::timeout, this, &PreciseTimer::timeout);
}

PreciseTimer::~PreciseTimer() = default;

void PreciseTimer::start(std::chrono::nanoseconds wait) {
    using namespace std::chrono;
    if (!m_system->start(wait))
        m_rounded.start(ceil<milliseconds>(std::max(wait, nanoseconds{})));
}

void PreciseTimer::stop() {
    m_system->stop();
    m_rounded.stop();
}

} // namespace rightwell
