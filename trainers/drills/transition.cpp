#include "drills/transition.h"

namespace rightwell {
namespace {

constexpr std::int64_t scorePerValue = 100'000;

Message describePreset(std::int64_t value) {
    if (value == Transition::everyTenLines)
        return {TRANSLATABLE("Rules", "0, level-up every 10 lines")};
    return {"%1", {value * scorePerValue}};
}

} // namespace

Options Transition::options() {
    return {{.key = "transition",
             .label = TRANSLATABLE("Rules", "Score"),
             .range = Range{0, everyTenLines},
             .describe = describePreset,
             .trainerDefault = 0}};
}

void Transition::validate(const Setup& setup) {
    refuseInBType(setup, "transition",
                  TRANSLATABLE("Rules", "Transition needs A-Type: B-Type has no level-ups"));
}

Transition::Transition(const Setup& setup) : m_value(setup.number("transition")) {}

void Transition::at(nes::Moment moment, nes::State& state) const {
    if (moment != nes::Moment::Start)
        return;
    if (m_value == everyTenLines) {
        state.progress.levelUps = nes::LevelUps::EveryTenLines;
        return;
    }
    state.score = m_value * scorePerValue;
    state.progress.lines = state.progress.nextLevelUp().value_or(10) - 10;
}

Options Survival::options() {
    return {{.key = "survive-lines",
             .label = TRANSLATABLE("Rules", "Lines to survive"),
             .fallback = "20",
             .range = Range{1, 200}},
            yesOrNo("survive-stop", TRANSLATABLE("Rules", "Stop when survived"), Role::Incidental)};
}

void Survival::validate(const Setup& setup) {
    requireWith(setup, "survive-lines", "transition");
    requireWith(setup, "survive-stop", "transition");
}

Survival::Survival(const Setup& setup) : m_stops(setup.has("survive-stop")) {
    if (setup.has("transition"))
        m_linesPast = setup.number("survive-lines");
}

void Survival::at(nes::Moment moment, nes::State& state) {
    if (moment == nes::Moment::Start && m_linesPast)
        m_goal = state.progress.nextLevelUp().value_or(state.progress.lines) + *m_linesPast;
    else if (moment == nes::Moment::Goal && m_stops && m_goal && state.progress.lines >= *m_goal &&
             !state.over())
        nes::finish(state);
}

} // namespace rightwell
