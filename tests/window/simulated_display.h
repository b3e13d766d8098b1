#pragma once

#include "devices/frame_clock.h"
#include "devices/motion_count.h"

#include <random>

namespace rightwell::testing {

/// A monitor behind a compositor, which takes whatever has been painted at each refresh.
struct SimulatedDisplay {
    using Time = FrameClock::Time;

    double hertz = 60;
    Time firstRefresh{};
    /// By which the system's reports of a refresh can be late.
    Time reportJitter{};
    bool isReal = true;

    std::int64_t refreshesUntil(Time time) const {
        return std::int64_t(std::floor(double((time - firstRefresh).count()) * hertz / 1e9));
    }
    Time timeOf(std::int64_t refresh) const {
        return firstRefresh + Time(std::llround(double(refresh) * 1e9 / hertz));
    }

    /// Of frames that were ready at these times.
    MotionCount count(const std::vector<Time>& ready, double gameHertz) const {
        MotionCount motion;
        for (std::size_t i = 1; i < ready.size(); ++i)
            motion.add(refreshesUntil(ready[i]) - refreshesUntil(ready[i - 1]), hertz, gameHertz);
        return motion;
    }

    /// It reads this display, which must outlive it.
    std::unique_ptr<RefreshSource> source(const FrameClock& clock) const {
        struct Source : RefreshSource {
            Source(const SimulatedDisplay& shown, const FrameClock& time)
                : display(shown), clock(time) {}

            std::optional<Refresh> poll() override {
                const Time now = clock.now();
                const Time late = display.reportJitter * int(random() % 1000) / 1000;
                return Refresh{now - display.timeOf(display.refreshesUntil(now)) - late,
                               Time(std::llround(1e10 / std::round(display.hertz * 10))),
                               Handover::AtRefresh};
            }
            bool isRealDisplay() const override { return display.isReal; }

            const SimulatedDisplay& display;
            const FrameClock& clock;
            std::minstd_rand random;
        };
        return std::make_unique<Source>(*this, clock);
    }
};

} // namespace rightwell::testing
