#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// Ignores Start during play.
class NoPause : public Trainer {
public:
    static Options options() {
        return {yesOrNo("no-pause", TRANSLATABLE("Rules", "Disable pause"), Role::Incidental)};
    }
    explicit NoPause(const Setup& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.startPauses = false;
    }
    bool operator==(const NoPause&) const = default;
};

} // namespace rightwell
