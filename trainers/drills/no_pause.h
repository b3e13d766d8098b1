#pragma once

#include "drills/trainer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<bool> noPause{"no-pause"};
} // namespace keys

/// Ignores Start during play.
class NoPause : public Trainer {
public:
    static Options options() {
        return {yesOrNo(
            keys::noPause, TRANSLATABLE("Rules", "Disable pause"), Role::Incidental,
            TRANSLATABLE("Rules",
                         "Start does nothing in play, as in tournaments that forbid pausing."))};
    }
    explicit NoPause(const OptionValues& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.startPauses = false;
    }
    bool operator==(const NoPause&) const = default;
};

} // namespace rightwell
