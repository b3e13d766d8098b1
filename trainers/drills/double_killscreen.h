#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// Two rows a frame from the start, as past a championship's line cap.
class DoubleKillscreen : public Trainer {
public:
    static Options options() {
        return {
            {.key = "double-killscreen",
             .label = TRANSLATABLE("Rules", "Double Killscreen"),
             .range = Range{0, 0},
             .describe = describeOn,
             .trainerDefault = 0,
             .teaches = TRANSLATABLE(
                 "Rules", "Survive at two rows a frame, the speed that ends championship games."),
             .group = Group::Speed,
             .opensWith = {{"double-killscreen", "0"}, {"start-level", "29"}}}};
    }
    explicit DoubleKillscreen(const Setup& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.forcedFalls = 2;
    }
    bool operator==(const DoubleKillscreen&) const = default;
};

} // namespace rightwell
