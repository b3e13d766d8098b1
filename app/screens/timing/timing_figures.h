#pragma once

#include "devices/frame_clock.h"
#include "text/report.h"

#include <deque>

namespace rightwell {

/// What the timing test has measured in the last ten seconds, in the player's words.
class TimingFigures {
    Q_DECLARE_TR_FUNCTIONS(TimingFigures)

public:
    using Time = FrameClock::Time;

    TimingFigures(const FrameClock& clock, FrameRate rate) : m_clock(clock), m_rate(rate) {}

    void clear();
    void frameBegan(Time lateness);
    void framePainted();
    void padPolled();

    /// One sentence on whether motion is smooth here, and if not, why.
    QString verdict(bool wantsToFollow) const;
    QList<Report::Line> lines(double statedHertz, const QString& pad) const;

private:
    struct Frame {
        Time lateness;
        std::optional<Time> refresh; ///< The first that shows it, where that is known.
    };

    QString droppedAndDoubled() const;

    const FrameClock& m_clock;
    FrameRate m_rate;
    std::deque<Frame> m_frames;
    std::size_t m_unpainted = 0;
    std::deque<Time> m_polls;
};

} // namespace rightwell
