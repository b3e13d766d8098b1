#include "devices/frame_clock.h"

#include <QCoreApplication>

namespace rightwell {

FrameClock::FrameClock(Now now) : m_now(std::move(now)) {
    connect(&m_timer, &PreciseTimer::timeout, this, &FrameClock::wakeAndPaint);
}

void FrameClock::setDisplay(std::unique_ptr<RefreshSource> display) {
    m_display = std::move(display);
    m_refreshes = {};
    m_following = false;
    m_delay = {};
}

const RefreshTracker* FrameClock::refreshes() const {
    return m_refreshes.isSteady(now()) ? &m_refreshes : nullptr;
}

bool FrameClock::hasRealDisplay() const {
    return m_display && m_display->isRealDisplay();
}

void FrameClock::start(FrameRate rate, Pacing pacing) {
    m_rate = rate;
    m_pacing = pacing;
    m_start = now();
    m_frames = 0;
    m_running = true;
    alignWithDisplay();
    m_timer.start(nextDeadline() - now());
}

void FrameClock::stop() {
    m_running = false;
    m_timer.stop();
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
}

void FrameClock::wakeAndPaint() {
    const Time due = nextDeadline();
    if (m_running && due <= now()) {
        wake();
        const bool watches = m_display && (m_measuring || hasRealDisplay());
        if (watches)
            m_display->beforePainting();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        emit painted();
        if (const auto refresh = watches ? m_display->poll() : std::nullopt)
            m_refreshes.add(*refresh, now());
        // A slow frame raises the estimate for some seconds, to at most half a frame.
        m_work = std::max(std::min(now() - due, m_rate.timeOf(1) / 2), m_work - m_work / 200);
        alignWithDisplay();
    }
    if (m_running)
        m_timer.start(nextDeadline() - now());
}

void FrameClock::alignWithDisplay() {
    const bool wasDelayed = std::exchange(m_delay, {}) > Time{};
    const bool fits = hasRealDisplay() && refreshes() && m_refreshes.keepsStatedRate() &&
                      RefreshTracker::refreshesPerFrame(m_refreshes.hertz(), m_rate.hertz()) > 0;
    m_following = fits && m_pacing == Pacing::Display;
    if (m_following)
        follow();
    else if (fits && m_refreshes.handover() == RefreshSource::Handover::AtRefresh)
        avoidRefresh(wasDelayed);
}

void FrameClock::follow() {
    const Time refresh = m_refreshes.refreshNearest(nextDeadline() + m_lead);
    m_lead = m_refreshes.leadFor(m_work);
    m_start += refresh - m_lead - nextDeadline();
}

void FrameClock::avoidRefresh(bool wasDelayed) {
    // Frames that are due just before a refresh would make it or miss it by chance, and the picture
    // would stutter for as long as they drift past it. They all wait until it is over.
    using namespace std::chrono_literals;
    const Time untilOver = m_refreshes.refreshNearest(nextDeadline()) + 1ms - nextDeadline();
    if (untilOver > Time{} && untilOver < (wasDelayed ? 4000us : 3700us))
        m_delay = untilOver;
}

} // namespace rightwell
