#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// Hides the locked cells until the game is over.
class Invisible : public Trainer {
public:
    static Options options() {
        return {{.key = "invisible",
                 .label = TRANSLATABLE("Rules", "Invisible"),
                 .range = Range{0, 0},
                 .describe = describeOn,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules",
                     "Play without seeing the stack, so that you learn to keep it in your head."),
                 .group = Group::Stacking,
                 .opensWith = {{"invisible", "0"}, {"start-level", "18"}}}};
    }
    explicit Invisible(const Setup& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.lockedCellsShown = false;
    }
    bool operator==(const Invisible&) const = default;
};

} // namespace rightwell
