#include "drills/chase.h"

#include "drills/starting_position.h"
#include "nes/scoring.h"

namespace rightwell {
namespace {

constexpr int linesAtLevel19 = 130;

/// About what a game from level 18 has by then, if half of its lines were Tetrises.
std::int64_t usualScoreAt(int lines) {
    return 450'000 + std::int64_t{4'500} * (lines - linesAtLevel19);
}

} // namespace

Options Chase::options() {
    return {{.key = keys::chase,
             .label = TRANSLATABLE("Rules", "Points behind"),
             .help = TRANSLATABLE("Rules", "How far ahead your rival was on topping out."),
             .range = Range{10'000, 500'000, 10'000}},
            {.key = keys::chaseFrom,
             .label = TRANSLATABLE("Rules", "From line"),
             .help = TRANSLATABLE("Rules", "Where you take up the chase. Level 19 begins at 130 "
                                           "lines, and level 29 at 230."),
             .fallback = "190",
             .range = Range{linesAtLevel19, 230, 10}}};
}

DrillType Chase::drill() {
    const auto lead = [](const OptionValues& setup, const Challenge::End& end) {
        return std::vector<Challenge::Figure>{{TRANSLATABLE("Rules", "Against your rival"),
                                               end.score - Chase(setup).rivalScore(),
                                               /*isSigned=*/true}};
    };
    const auto firstLine = [](const OptionValues& setup) { return setup.get(keys::chaseFrom); };
    return {.name = "chase",
            .title = TRANSLATABLE("Rules", "Chase-down"),
            .matches = setupsWith(keys::chase),
            .entries = {{.teaches =
                             TRANSLATABLE("Rules", "Your rival has topped out, and you are behind. "
                                                   "Pass that score before you top out too."),
                         .group = Group::Rivals,
                         .opensWith = {{keys::chase, 100'000}, {keys::stack, StackSource::Own}},
                         .keys = {keys::chase, keys::chaseFrom, keys::stack}}},
            .challenge = Challenge{.reached = TRANSLATABLE("Rules", "Chased it down"),
                                   .figures = lead,
                                   .stacksFromLine = firstLine},
            .hasStartLevel = false};
}

void Chase::validate(const OptionValues& setup) {
    requireWith(setup, keys::chaseFrom, keys::chase);
}

Chase::Chase(const OptionValues& setup)
    : m_gap(setup.get(keys::chase)), m_lines(setup.get(keys::chaseFrom)),
      m_startScore(usualScoreAt(m_lines)) {}

void Chase::at(nes::Moment moment, nes::State& state) const {
    if (moment == nes::Moment::Start) {
        state.progress = {19 + (m_lines - linesAtLevel19) / 10, m_lines};
        state.score = m_startScore;
    } else if (moment == nes::Moment::Goal && state.score > rivalScore() && !state.over()) {
        nes::finish(state);
    }
}

void Chase::remark(Remarks& remarks, const nes::State& state) const {
    std::int64_t tetrises = 0;
    nes::Progress progress = state.progress;
    for (std::int64_t score = state.score; score <= rivalScore(); ++tetrises) {
        progress.addLines(4);
        score += clearPoints(4, progress.level);
    }
    remarks.push_back({TRANSLATABLE("Rules", "BEHIND BY"),
                       {"%1", {std::max(rivalScore() - state.score, std::int64_t{0})}}});
    remarks.push_back({TRANSLATABLE("Rules", "TETRISES TO GO"), {"%1", {tetrises}}});
}

} // namespace rightwell
