#pragma once

#include "drills/starting_position.h"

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
    static DrillType drill() {
        const auto setRung = [](OptionValues& setup, int rung) {
            constexpr DrillType::Ladder<int> lines{1, 2, 3, 4, 6, 10, 15, 25, 40, 60};
            setup.set(keys::killScreenEntry, lines[rung]);
        };
        return {
            .name = "killscreen-entry",
            .title = TRANSLATABLE("Rules", "Into level 29"),
            .matches = setupsWith(keys::killScreenEntry),
            .entries =
                {{.teaches = TRANSLATABLE(
                      "Rules",
                      "The ten lines before level 29: bring the stack down in time, and live on."),
                  .group = Group::Maxout,
                  .opensWith = {{keys::killScreenEntry, 4}, {keys::stack, StackSource::Own}},
                  .keys = {keys::killScreenEntry, keys::stack}}},
            .challenge =
                Challenge{.stacksFromLine = [](const OptionValues&) { return start.lines; }},
            .setRung = setRung,
            .hasStartLevel = false};
    }
    explicit KillScreenEntry(const OptionValues& /*setup*/) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.progress = start;
    }
    bool operator==(const KillScreenEntry&) const = default;
};

} // namespace rightwell
