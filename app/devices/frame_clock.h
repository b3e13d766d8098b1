#pragma once

#include "frame_rate.h"
#include "platform/steady_time.h"

#include <QTimer>

#include <functional>

namespace rightwell {

/// Says when each frame is due. Deadlines are absolute, so rounding never adds up to a drift.
class FrameClock : public QObject {
    Q_OBJECT

public:
    using Time = std::chrono::nanoseconds;
    /// A steady clock; tests give their own.
    using Now = std::function<Time()>;
    static Time steadyNow() { return steadyTime(); }

    explicit FrameClock(Now now);

    void start(FrameRate rate);
    void stop();
    bool running() const { return m_running; }
    Time now() const { return m_now(); }
    /// Runs the frames that are due. The timer calls this.
    void wake();
    /// How often time was written off because the program had been held up.
    int stalls() const { return m_stalls; }

signals:
    void frame(FrameClock::Time lateness);

private:
    Time nextDeadline() const { return m_start + m_rate.timeOf(m_frames + 1); }
    void arm();

    Now m_now;
    QTimer m_timer;
    FrameRate m_rate;
    Time m_start{};
    std::int64_t m_frames = 0;
    int m_stalls = 0;
    bool m_running = false;
};

} // namespace rightwell
