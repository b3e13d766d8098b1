#pragma once

#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> marathon{"marathon"};
} // namespace keys

/// Keeps the speed of the start level for the whole game.
class Marathon : public Trainer {
public:
    static constexpr Parts needs{Part::Levels};
    static Options options() {
        return {{.key = keys::marathon,
                 .label = TRANSLATABLE("Rules", "Marathon"),
                 .range = Range{0, 4},
                 .describe = describe,
                 .trainerDefault = 0,
                 .teaches = TRANSLATABLE(
                     "Rules",
                     "Stay at one speed for as long as you can, to build consistency and stamina."),
                 .group = Group::Speed,
                 .opensWith = {{keys::marathon, 0}, {keys::startLevel, 18}}}};
    }
    static void validate(const OptionValues& setup) {
        refuseInBType(
            setup, keys::marathon,
            TRANSLATABLE("Rules", "Marathon needs A-Type: B-Type already keeps one speed"));
    }
    explicit Marathon(const OptionValues& setup)
        : m_kind(setup.get(keys::marathon)), m_startLevel(setup.get(keys::startLevel)) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment != nes::Moment::Start)
            return;
        state.tunables.gravityLevel = m_startLevel;
        if (m_kind <= 2)
            state.tunables.payLevel = m_startLevel;
        if (m_kind == 0)
            state.progress.levelUps = nes::LevelUps::Never;
        if (m_kind == 2 || m_kind == 4)
            state.progress.level = 0;
    }
    bool operator==(const Marathon&) const = default;

private:
    static Message describe(std::int64_t kind) {
        constexpr std::array names{TRANSLATABLE("Rules", "level stays"),
                                   TRANSLATABLE("Rules", "level rises, points stay"),
                                   TRANSLATABLE("Rules", "level from 0, points stay"),
                                   TRANSLATABLE("Rules", "level and points rise"),
                                   TRANSLATABLE("Rules", "level and points from 0")};
        return {names.at(kind)};
    }

    int m_kind;
    int m_startLevel;
};

} // namespace rightwell
