#pragma once

#include "drills/tap_counter.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<bool> dasOnly{"das-only"};
} // namespace keys

/// Swallows taps that are faster than DAS, as DAS tournaments do.
class DasOnly : public Trainer {
public:
    static Options options() {
        return {yesOrNo(keys::dasOnly, TRANSLATABLE("Rules", "DAS Only"), Role::Change,
                        TRANSLATABLE("Rules", "Ignore taps that are faster than DAS."))};
    }
    explicit DasOnly(const OptionValues& /*setup*/) {}

    void steer(nes::Steering& steering, nes::State& state) {
        if (steering.lockAtOnce)
            return;
        if (m_burst.addFrame(state.pressed))
            m_blocked = tooFast(state.region) ? 1 : 0;
        if (m_blocked == 0 || !(state.held & sideways).any())
            return;
        // If the swallowed tap is held, DAS catches up on the frames that it missed.
        m_blocked = (m_blocked + 1) % 4;
        steering.shifts = m_blocked == 0 ? 3 : 0;
    }

    void at(nes::Moment moment, nes::State& /*state*/) {
        if (moment == nes::Moment::Spawned)
            m_burst.newPiece();
    }
    bool operator==(const DasOnly&) const = default;

private:
    bool tooFast(nes::Region region) const {
        constexpr std::array ntsc{0, 4, 11, 18, 24, 30, 36, 42, 48};
        constexpr std::array pal{0, 3, 7, 12, 16, 20, 24, 28, 32};
        const auto& shortestSpan = region == nes::Region::Ntsc ? ntsc : pal;
        return m_burst.taps() >= 10 || m_burst.span() < shortestSpan[m_burst.taps() - 1];
    }

    Burst m_burst;
    int m_blocked = 0;
};

} // namespace rightwell
