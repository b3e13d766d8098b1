#include "drills/transition.h"

#include "drills/floor.h"
#include "drills/killscreen_entry.h"
#include "drills/marathon.h"
#include "drills/pace.h"

namespace rightwell {
namespace {

constexpr std::int64_t scorePerValue = 100'000;

Message describePreset(std::int64_t value) {
    if (value == Transition::everyTenLines)
        return {TRANSLATABLE("Rules", "0, level-up every 10 lines")};
    return {"%1", {value * scorePerValue}};
}

void setTransitionRung(OptionValues& setup, int rung) {
    using enum StackSource;
    constexpr DrillType::Ladder<StackSource> stacks{Empty,   Clean,   Clean, Own,   Own,
                                                    Average, Average, Rough, Rough, Rough};
    constexpr DrillType::Ladder<int> lines{1, 5, 10, 15, 20, 20, 35, 35, 60, 90};
    setup.set(keys::stack, stacks[rung]);
    setup.set(keys::surviveLines, lines[rung]);
    setup.set(keys::surviveStop, true);
}

bool isPlainTransition(const OptionValues& setup, const std::vector<const Option*>& changed) {
    // Named one by one, so that a trainer added later stays out.
    constexpr std::array<AnyKey, 5> harmless{keys::region, keys::stack, keys::startLevel,
                                             keys::surviveLines, keys::transition};
    return setup.get(keys::transition) != Transition::everyTenLines &&
           std::ranges::all_of(changed, [&harmless](const Option* option) {
               return std::ranges::count(harmless, option->key) > 0;
           });
}

} // namespace

Options Transition::options() {
    return {
        {.key = keys::transition,
         .label = TRANSLATABLE("Rules", "Score"),
         .help = TRANSLATABLE(
             "Rules",
             "The score to start with. After 1,500,000 the next choice is the game in which the "
             "level rises every ten lines."),
         .range = Range{0, everyTenLines},
         .pastedRange = Range{0, (everyTenLines - 1) * scorePerValue, scorePerValue},
         .describe = describePreset,
         .trainerDefault = 0}};
}

DrillType Transition::drill() {
    return {
        .name = "transition",
        .title = TRANSLATABLE("Rules", "Transition"),
        .matches = setupsWith(keys::transition),
        .entries =
            {{.teaches = TRANSLATABLE(
                  "Rules",
                  "The ten lines before the speed changes, and the lines after it, over and over."),
              .place = 0,
              .opensWith = {{keys::transition, 5}, {keys::paceTarget, 1'000'000}},
              .keys = {keys::transition, keys::stack, keys::surviveLines, keys::paceTarget,
                       keys::surviveStop},
              .combines = true}},
        .focus = Focus::Transition,
        .setRung = setTransitionRung,
        .standsForTransition = isPlainTransition,
        .keepsTheRules = true,
        .presetsScore = true,
        .isPlayedInSets = true,
        .insistsOnOwnStacks = true};
}

void Transition::validate(const OptionValues& setup) {
    refuseInBType(setup, keys::transition,
                  TRANSLATABLE("Rules", "Transition needs A-Type: B-Type has no level-ups"));
    if (setup.has(keys::floor) && setup.get(keys::floor) == 0)
        Floor::refuseOnFloorOfNone(setup, keys::transition);
    if (setup.has(keys::marathon) && setup.get(keys::marathon) % 2 == 0)
        refuseWith(
            setup, keys::marathon, keys::transition,
            TRANSLATABLE("Rules",
                         "%2 needs the usual level-ups, which this kind of %1 does not have"));
}

Transition::Transition(const OptionValues& setup) : m_value(setup.get(keys::transition)) {}

void Transition::at(nes::Moment moment, nes::State& state) const {
    if (moment != nes::Moment::Start)
        return;
    if (m_value == everyTenLines) {
        state.progress.levelUps = nes::LevelUps::EveryTenLines;
        return;
    }
    state.score = m_value * scorePerValue;
    state.progress.lines = state.progress.nextLevelUp().value_or(Survival::runUp) - Survival::runUp;
}

Options Survival::options() {
    return {
        {.key = keys::surviveLines,
         .label = TRANSLATABLE("Rules", "Lines to survive"),
         .help = TRANSLATABLE("Rules", "How many lines past the transition count as surviving it."),
         .fallback = "20",
         .range = Range{1, 200},
         .menuStep = 5},
        yesOrNo(keys::surviveStop, TRANSLATABLE("Rules", "Stop when survived"), Role::Incidental,
                TRANSLATABLE("Rules", "End the game there, or play on."))};
}

void Survival::validate(const OptionValues& setup) {
    requireWith(setup, keys::surviveLines, keys::transition);
    requireWith(setup, keys::surviveStop, keys::transition);
}

Survival::Survival(const OptionValues& setup) : m_stops(setup.has(keys::surviveStop)) {
    if (setup.has(keys::transition))
        m_linesPast = setup.get(keys::surviveLines);
    if (setup.has(keys::killScreenEntry)) {
        m_linesPast = setup.get(keys::killScreenEntry);
        m_stops = true;
    }
}

void Survival::at(nes::Moment moment, nes::State& state) {
    if (moment == nes::Moment::Start && m_linesPast)
        m_goal = state.progress.nextLevelUp().value_or(state.progress.lines) + *m_linesPast;
    else if (moment == nes::Moment::Goal && m_stops && m_goal && state.progress.lines >= *m_goal &&
             !state.over())
        nes::finish(state);
}

} // namespace rightwell
