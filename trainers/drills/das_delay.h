#pragma once

#include "drills/trainer.h"
#include "setup/game_options.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<int> dasDelay{"das-delay"};
} // namespace keys

/// Shortens the wait before a held direction repeats, and with it the repeat.
class DasDelay : public Trainer {
public:
    static Options options() {
        return {
            {.key = keys::dasDelay,
             .label = TRANSLATABLE("Rules", "DAS Delay"),
             .range = Range{0, 16},
             .describe = describe,
             .trainerDefault = 16,
             .teaches = TRANSLATABLE(
                 "Rules",
                 "Play with a quicker DAS, to learn high speeds before your hands can tap them."),
             .group = Group::Hands,
             .opensWith = {{keys::dasDelay, 14}, {keys::startLevel, 18}}}};
    }
    explicit DasDelay(const OptionValues& setup) : m_frames(setup.get(keys::dasDelay)) {}

    void at(nes::Moment moment, nes::State& state) const {
        if (moment == nes::Moment::Start)
            state.tunables.dasDelay = m_frames;
    }
    bool operator==(const DasDelay&) const = default;

private:
    static Message describe(std::int64_t frames) {
        return {TRANSLATABLE("Rules", "%1-frame delay"), {frames}};
    }

    int m_frames;
};

} // namespace rightwell
