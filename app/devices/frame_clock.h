#pragma once

#include "devices/refresh_tracker.h"
#include "frame_rate.h"
#include "platform/precise_timer.h"
#include "platform/steady_time.h"

#include <functional>

namespace rightwell {

/// Says when each frame is due. Deadlines are absolute, so rounding never adds up to a drift.
/// While it follows the display, it moves each deadline to just before the nearest refresh.
class FrameClock : public QObject {
    Q_OBJECT

public:
    using Time = std::chrono::nanoseconds;
    /// A steady clock; tests give their own.
    using Now = std::function<Time()>;
    static Time steadyNow() { return steadyTime(); }

    enum class Pacing : std::uint8_t {
        Console,
        /// The display's rate if that is close enough, and otherwise the console's.
        Display,
    };

    explicit FrameClock(Now now);

    /// Null for none.
    void setDisplay(std::unique_ptr<RefreshSource> display);
    const RefreshSource* display() const { return m_display.get(); }
    /// Tracks the display's refreshes even where they would not be followed, for the timing test.
    void setMeasuring(bool measuring) { m_measuring = measuring; }
    /// Null while the display's refreshes are not known.
    const RefreshTracker* refreshes() const;
    bool isFollowing() const { return m_following; }

    void start(FrameRate rate, Pacing pacing = Pacing::Console);
    void stop();
    bool running() const { return m_running; }
    Time now() const { return m_now(); }
    Time nextDeadline() const { return m_start + m_rate.timeOf(m_frames + 1) + m_delay; }
    /// Runs the frames that are due.
    void wake();
    /// Calls `wake`, paints, and sets the timer for the next frame. The timer calls this.
    void wakeAndPaint();
    /// How often time was written off because the program had been held up.
    int stalls() const { return m_stalls; }

signals:
    void frame(FrameClock::Time lateness);
    void painted();

private:
    bool hasRealDisplay() const;
    void alignWithDisplay();
    void follow();
    void avoidRefresh(bool wasDelayed);

    Now m_now;
    PreciseTimer m_timer;
    FrameRate m_rate;
    Pacing m_pacing = Pacing::Console;
    Time m_start{};
    std::int64_t m_frames = 0;
    int m_stalls = 0;
    bool m_running = false;

    std::unique_ptr<RefreshSource> m_display;
    RefreshTracker m_refreshes;
    Time
        m_work{}; ///< The longest that a recent frame took, from its deadline until it was painted.
    Time m_lead{};  ///< From the next deadline to its refresh.
    Time m_delay{}; ///< Added to the next frame's deadline only.
    bool m_measuring = false;
    bool m_following = false;
};

} // namespace rightwell
