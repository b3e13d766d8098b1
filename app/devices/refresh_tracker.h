#pragma once

#include "platform/refresh_source.h"

namespace rightwell {

/// Works out when a display refreshes, from reports that may be late, missing or plain wrong.
class RefreshTracker {
public:
    using Time = std::chrono::nanoseconds;

    /// How many refreshes a frame lasts on a display within 0.5% of the game's rate or of a
    /// multiple of it. It is 0 for any other display.
    static int refreshesPerFrame(double displayHertz, double gameHertz);

    void add(const RefreshSource::Refresh& refresh, Time now);
    /// Whether enough recent reports have agreed. Until then, the functions below mean nothing.
    bool isSteady(Time now) const;
    double hertz() const { return 1e9 / m_period; }
    /// False for a display with a variable rate, which follows the game and cannot lead it.
    bool keepsStatedRate() const;
    RefreshSource::Handover handover() const { return m_handover; }
    Time refreshNearest(Time time) const;
    /// The refresh that first shows a picture finished at `time`.
    Time refreshShowing(Time time) const;
    /// How long before a refresh to begin a frame that takes `work` to step and paint.
    Time leadFor(Time work) const;

private:
    Time m_refresh{};
    double m_period = 1; ///< In nanoseconds.
    Time m_nominalPeriod{};
    RefreshSource::Handover m_handover = RefreshSource::Handover::Direct;
    int m_agreed = 0;
    int m_disagreed = 0; ///< In a row.
};

} // namespace rightwell
