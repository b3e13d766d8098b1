#include "devices/frame_clock.h"

namespace rightwell {

FrameClock::FrameClock(Now now) : m_now(std::move(now)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::wake);
}

void FrameClock::start(FrameRate rate) {
    m_rate = rate;
    m_start = now();
    m_frames = 0;
    m_running = true;
    arm();
}

void FrameClock::stop() {
    m_running = false;
    m_timer.stop();
}

void FrameClock::arm() {
    m_timer.start(
        std::chrono::ceil<std::chrono::milliseconds>(std::max(nextDeadline() - now(), Time{})));
}

void FrameClock::wake() {
    const Time woken = now();
    // Racing through a long hold-up would drop a piece that the player never saw.
    constexpr int mostCaughtUp = 2;
    Time writtenOff{};
    if (m_running && woken - nextDeadline() >= m_rate.timeOf(mostCaughtUp + 1)) {
        writtenOff = woken - nextDeadline();
        m_start += writtenOff;
        ++m_stalls;
    }
    while (m_running && nextDeadline() <= woken) {
        const Time lateness = woken - nextDeadline() + writtenOff;
        ++m_frames;
        emit frame(lateness);
    }
    if (m_running)
        arm();
}

} // namespace rightwell
