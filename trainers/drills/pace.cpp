#include "drills/pace.h"

namespace rightwell {
namespace {

constexpr int targetStep = 100'000;
// Points a line for each target: `base` throughout, and a share of `extra` from 110 lines on.
constexpr std::array basePerLine{0,    360,  760,  1150, 1510, 1900, 2250, 2650,
                                 3000, 3390, 3826, 4140, 4500, 4920, 5300, 5640};
constexpr std::array extraPerLine{0,   75,  110, 154, 229, 274, 359, 393,
                                  478, 523, 522, 643, 717, 732, 787, 882};

} // namespace

std::optional<std::int64_t> Pace::threshold(int target, int lines) {
    if (lines >= finishLine)
        return std::nullopt;
    const int index = target / targetStep;
    const int ramp = std::max(lines - 110, 0) * 256 / 120;
    return lines * (basePerLine.at(index) + (ramp * extraPerLine.at(index) + 128) / 256);
}

Options Pace::options() {
    return {{.key = keys::paceTarget,
             .label = TRANSLATABLE("Rules", "Pace"),
             .help = TRANSLATABLE("Rules", "The score to reach by 230 lines."),
             .rows = MenuRows::Pace,
             .role = Role::Incidental,
             .range = Range{0, 1'500'000, targetStep}},
            yesOrNo(keys::paceBest, TRANSLATABLE("Rules", "your best game"), Role::Incidental)};
}

void Pace::validate(const OptionValues& setup) {
    for (const AnyKey key : std::initializer_list<AnyKey>{keys::paceTarget, keys::paceBest})
        refuseInBType(setup, key,
                      TRANSLATABLE("Rules", "Pace needs A-Type: B-Type ends at 25 lines"));
}

Pace::Pace(const OptionValues& setup) : m_target(setup.get(keys::paceTarget)) {}

void Pace::at(nes::Moment moment, nes::State& state) {
    if (moment != nes::Moment::Goal)
        return;
    const auto onPace = threshold(m_target, state.progress.lines);
    m_lead = onPace ? std::optional(state.score - *onPace) : std::nullopt;
}

} // namespace rightwell
