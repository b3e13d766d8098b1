#pragma once

#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> doubleKillscreen{"double-killscreen"};
} // namespace keys

/// Two rows a frame from the start, as past a championship's line cap.
class DoubleKillscreen : public Trainer {
public:
    static Options options() {
        return {
            {.key = keys::doubleKillscreen,
             .label = TRANSLATABLE("Rules", "Double Killscreen"),
             .range = Range{0, 0},
             .describe = describeOn,
             .trainerDefault = 0,
             .teaches = TRANSLATABLE(
                 "Rules", "Survive at two rows a frame, the speed that ends championship games."),
             .group = Group::Speed,
             .opensWith = {{keys::doubleKillscreen, 0}, {keys::startLevel, 29}}}};
    }
    explicit DoubleKillscreen(const OptionValues& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.forcedFalls = 2;
    }
    bool operator==(const DoubleKillscreen&) const = default;
};

} // namespace rightwell
