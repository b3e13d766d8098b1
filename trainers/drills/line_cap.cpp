#include "drills/line_cap.h"

#include "drills/rising_rows.h"
#include "drills/tap_quantity.h"
#include "setup/text.h"

namespace rightwell {

const std::vector<NamedValue>& LineCap::effects() {
    static const std::vector<NamedValue> names{
        {"double-speed", TRANSLATABLE("Rules", "double speed")},
        {"floor", TRANSLATABLE("Rules", "rising floor")},
        {"invisible", TRANSLATABLE("Rules", "invisible stack")},
        {"halt", TRANSLATABLE("Rules", "game over")}};
    return names;
}

Range LineCap::rangeOf(bool byLines) {
    return byLines ? Range{0, 3190, 10} : Range{0, nes::highestLevel};
}

std::optional<LineCap::Rule> LineCap::parse(std::string_view value) {
    const std::string lower = text::lowered(value);
    const auto words = text::split(lower, " \t");
    if (words.size() != 3 || (words[0] != "level" && words[0] != "lines"))
        return std::nullopt;
    const bool byLines = words[0] == "lines";
    const Range range = rangeOf(byLines);
    const std::int64_t from = text::toNumber(words[1]).value_or(-1);
    const auto effect = std::ranges::find(effects(), words[2], &NamedValue::value);
    if (from < 0 || from > range.most || from % range.step != 0 || effect == effects().end())
        return std::nullopt;
    return Rule{byLines, int(from), Effect(effect - effects().begin())};
}

std::string LineCap::spell(const Rule& rule) {
    return (rule.byLines ? "lines " : "level ") + std::to_string(rule.from) + ' ' +
           std::string(effects()[std::size_t(rule.effect)].value);
}

Options LineCap::options() {
    return {
        {.key = keys::lineCap,
         .label = TRANSLATABLE("Rules", "Line cap"),
         .help = TRANSLATABLE(
             "Rules", "What happens from the cap on. Tournaments use double speed from level 39."),
         .rows = MenuRows::LineCap,
         .read =
             [](std::string_view value) {
                 const auto rule = parse(value);
                 return rule ? std::optional(spell(*rule)) : std::nullopt;
             },
         .expected = TRANSLATABLE(
             "Rules", "%1 must be \"level\" and 0-255, or \"lines\" and 0-3190 in tens, then "
                      "double-speed, floor, invisible or halt; not \"%2\"")}};
}

void LineCap::validate(const OptionValues& setup) {
    if (parse(setup.get(keys::lineCap)).value_or(Rule{}).effect == Effect::Floor)
        refuseWith(setup, keys::lineCap, keys::tapQuantity,
                   TRANSLATABLE("Rules", "a %1 cannot raise the floor in %2, which resets the "
                                         "board after every piece"));
}

LineCap::LineCap(const OptionValues& setup)
    : m_rule(parse(setup.get(keys::lineCap)).value_or(Rule{})) {}

void LineCap::countClear(nes::State& state) {
    const nes::Progress& progress = state.progress;
    m_reached = m_reached || (m_rule.byLines ? progress.lines : progress.level) >= m_rule.from;
    if (!m_reached)
        return;
    if (m_rule.effect == Effect::DoubleSpeed)
        state.tunables.forcedFalls = 2;
    else if (m_rule.effect == Effect::Invisible)
        state.tunables.lockedCellsShown = false;
    else if (m_rule.effect == Effect::Floor)
        m_rowDue = progress.lines % 10 < state.clear.count;
}

void LineCap::at(nes::Moment moment, nes::State& state) {
    using enum nes::Moment;
    if (moment == LinesCounted && state.clear.count > 0 && state.mode == nes::Mode::A) {
        countClear(state);
    } else if (moment == Goal && m_reached && m_rule.effect == Effect::Halt && !state.over()) {
        nes::topOut(state);
    } else if (moment == Idle && m_rowDue) {
        m_rowDue = false;
        insertRow(state);
        state.tunables.clearableRows = depthOf(state) - 1;
    } else if (moment == RowExamined && m_rule.effect == Effect::Floor) {
        mendFloor(state);
    }
}

} // namespace rightwell
