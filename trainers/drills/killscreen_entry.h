#pragma once

#include "drills/closer.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> killScreenEntry{"killscreen-entry"};
} // namespace keys

/// Starts ten lines before level 29. `Survival` judges it.
class KillScreenEntry : public Trainer {
public:
    static constexpr nes::Progress start{nes::killScreen - 1, 220};

    static constexpr Parts needs{Part::Board, Part::Levels};
    static Options options() {
        return {{.key = keys::killScreenEntry,
                 .label = TRANSLATABLE("Rules", "Lines on 29"),
                 .help = TRANSLATABLE("Rules", "How many lines past 230 count as surviving."),
                 .range = Range{1, 100}}};
    }
    static void validate(const OptionValues& setup) {
        refuseInBType(setup, keys::killScreenEntry, Transition::needsAType);
        for (const AnyKey other : {keys::transition, keys::closer})
            refuseWith(setup, keys::killScreenEntry, other, Transition::eachSetsTheStart);
    }
    explicit KillScreenEntry(const OptionValues& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.progress = start;
    }
    bool operator==(const KillScreenEntry&) const = default;
};

} // namespace rightwell
