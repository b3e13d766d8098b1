#include "devices/refresh_tracker.h"

#include <algorithm>
#include <cmath>

namespace rightwell {
namespace {

using namespace std::chrono_literals;

constexpr int reportsUntilSteady = 20;
constexpr int reportsRemembered = 240;
constexpr int mostDisagreements = 8;
/// How long after a refresh begins the scan comes down to the well, roughly.
constexpr auto beamAboveWell = 1500us;

} // namespace

int RefreshTracker::refreshesPerFrame(double displayHertz, double gameHertz) {
    const double ratio = displayHertz / gameHertz;
    const double whole = std::round(ratio);
    return std::abs(ratio - whole) <= 0.005 * whole ? int(whole) : 0;
}

void RefreshTracker::add(const RefreshSource::Refresh& refresh, Time now) {
    const Time time = now - refresh.ago;
    m_handover = refresh.handover;
    const bool isAnotherDisplay =
        std::chrono::abs(refresh.nominalPeriod - m_nominalPeriod) > m_nominalPeriod / 100;
    if (isAnotherDisplay || time - m_refresh > 1s || m_disagreed == mostDisagreements) {
        m_refresh = time;
        m_nominalPeriod = refresh.nominalPeriod;
        m_period = double(refresh.nominalPeriod.count());
        m_agreed = m_disagreed = 0;
        return;
    }
    const Time expected = refreshNearest(time);
    const double periods = std::round(double((expected - m_refresh).count()) / m_period);
    const auto error = double((time - expected).count());
    if (std::abs(error) > m_period / 4) {
        ++m_disagreed;
        return;
    }
    if (periods < 1)
        return; // the same refresh again
    m_disagreed = 0;
    m_agreed = std::min(m_agreed + 1, reportsRemembered);
    // A straight line through the reports by least squares, updated one report at a time. The
    // stated period counts as some reports, so that the first few real ones cannot swing it far.
    const double count = m_agreed + 1;
    const double weighed = count + reportsUntilSteady;
    m_refresh = expected + Time(std::llround(error * 2 * (2 * count - 1) / (count * (count + 1))));
    m_period += error * 6 / (weighed * (weighed + 1)) / periods;
}

bool RefreshTracker::isSteady(Time now) const {
    return m_agreed >= reportsUntilSteady && now - m_refresh < 1s;
}

bool RefreshTracker::keepsStatedRate() const {
    // A variable-rate display that follows the NES game runs 0.165% faster than it states.
    return std::abs(m_period / double(m_nominalPeriod.count()) - 1) < 0.0012;
}

RefreshTracker::Time RefreshTracker::refreshNearest(Time time) const {
    const double periods = std::round(double((time - m_refresh).count()) / m_period);
    return m_refresh + Time(std::llround(periods * m_period));
}

RefreshTracker::Time RefreshTracker::refreshShowing(Time time) const {
    using Handover = RefreshSource::Handover;
    const Time half(std::llround(m_period / 2));
    if (m_handover == Handover::Direct)
        return refreshNearest(time + half - beamAboveWell);
    return refreshNearest(time + half);
}

RefreshTracker::Time RefreshTracker::leadFor(Time work) const {
    using Handover = RefreshSource::Handover;
    // If painting began any earlier, the display would still be scanning out the well.
    if (m_handover == Handover::Direct)
        return std::min<Time>(work, 1500us);
    const Time margin = m_handover == Handover::Early ? m_nominalPeriod / 2 + 1ms : Time(2ms);
    return margin + work;
}

} // namespace rightwell
