#pragma once

#include "drills/trainer.h"

namespace rightwell {

/// Shortens the wait before a held direction repeats, and with it the repeat.
class DasDelay : public Trainer {
public:
    static Options options() {
        return {
            {.key = "das-delay",
             .label = TRANSLATABLE("Rules", "DAS Delay"),
             .range = Range{0, 16},
             .describe = describe,
             .trainerDefault = 16,
             .teaches = TRANSLATABLE(
                 "Rules",
                 "Play with a quicker DAS, to learn high speeds before your hands can tap them."),
             .group = Group::Hands,
             .opensWith = {{"das-delay", "14"}, {"start-level", "18"}}}};
    }
    explicit DasDelay(const Setup& setup) : m_frames(setup.number("das-delay")) {}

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
