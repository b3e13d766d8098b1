#pragma once

#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> invisible{"invisible"};
} // namespace keys

/// Hides the locked cells until the game is over.
class Invisible : public Trainer {
public:
    static Options options() {
        return {{.key = keys::invisible,
                 .label = TRANSLATABLE("Rules", "Invisible"),
                 .range = Range{0, 0},
                 .describe = describeOn,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules",
                     "Play without seeing the stack, so that you learn to keep it in your head."),
                 .group = Group::Stacking,
                 .opensWith = {{keys::invisible, 0}, {keys::startLevel, 18}}}};
    }
    explicit Invisible(const OptionValues& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.lockedCellsShown = false;
    }
    bool operator==(const Invisible&) const = default;
};

} // namespace rightwell
