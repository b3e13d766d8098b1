#include "drills/tap_course.h"

#include "drills/tap_counter.h"
#include "nes/scoring.h"

#include <cmath>

namespace rightwell {

void TapCourse::Spans::add(int frames) {
    ++count;
    sum += frames;
    squares += frames * frames;
}

std::optional<double> TapCourse::Spans::mean() const {
    return count > 0 ? std::optional(double(sum) / count) : std::nullopt;
}

std::optional<double> TapCourse::Spans::standardDeviation() const {
    if (count < 2)
        return std::nullopt;
    return std::sqrt(std::max(squares - double(sum) * sum / count, 0.0) / (count - 1));
}

Options TapCourse::options() {
    return {{.key = keys::tapCourse,
             .label = TRANSLATABLE("Rules", "Tap Course"),
             .range = Range{0, moves.size()},
             .describe = describe,
             .trainerDefault = 0,
             .teaches = TRANSLATABLE(
                 "Rules", "Tap or roll forty long bars over a tower that rises as you succeed, and "
                          "learn how high you can stack."),
             .group = Group::Hands,
             .opensWith = {{keys::tapCourse, 0}, {keys::startLevel, 19}},
             .endsByItself = true,
             .followedBy = keys::tapTower},
            {.key = keys::tapTower,
             .label = TRANSLATABLE("Rules", "First tower"),
             .help = TRANSLATABLE("Rules", "How many rows high each tower is at the start."),
             .role = Role::Incidental,
             .fallback = "4",
             .range = Range{0, tallest}}};
}

int TapCourse::valueFor(int move) {
    return int(std::ranges::find(moves, move) - moves.begin()) + 1;
}

Message TapCourse::describe(std::int64_t value) {
    if (value == 0)
        return {TRANSLATABLE("Rules", "every move in turn")};
    const int move = moves[value - 1];
    return {move < 0 ? TRANSLATABLE("Rules", "%1 taps left")
                     : TRANSLATABLE("Rules", "%1 taps right"),
            {std::abs(move)}};
}

TapCourse::TapCourse(const OptionValues& setup) : m_value(setup.get(keys::tapCourse)) {
    for (Record& record : m_records)
        record.halfRows = 2 * setup.get(keys::tapTower);
}

void TapCourse::steer(nes::Steering& /*steering*/, nes::State& state) {
    const bool toTheLeft = moves[m_move] < 0;
    const int frame = m_frame++;
    // The first piece hangs at the top for a while, so its timing says nothing.
    if (m_tries == 0 || !state.pressed.has(toTheLeft ? Button::Left : Button::Right))
        return;
    Timing& timing = m_timing[int(toTheLeft)];
    if (frame - m_lastTap.value_or(0) <= 2 * Burst::longestGap)
        (m_lastTap ? timing.gaps : timing.delays).add(frame - m_lastTap.value_or(0));
    m_lastTap = frame;
}

void TapCourse::count(bool hit, nes::State& state) {
    Record& record = m_records[m_move];
    ++m_tries;
    ++record.tries;
    m_missed = !hit;
    int change = -2;
    if (hit) {
        ++record.hits;
        record.highestCleared = std::max(record.highestCleared.value_or(0), tower());
        nes::award(state, 100 * tower());
        // Until the first miss it rises fast, to find the player's limit.
        change = record.hits == record.tries ? 4 : 1;
    }
    record.halfRows = std::clamp(record.halfRows + change, 0, 2 * tallest);
}

void TapCourse::build(nes::State& state) {
    m_move = m_value > 0 ? m_value - 1 : m_tries % int(moves.size());
    Well well;
    for (int row = 1; row <= tower(); ++row)
        well.at(column() + (moves[m_move] < 0 ? 1 : -1), Well::rows - row) = Block::Framed;
    state.board.setWell(well);
}

void TapCourse::at(nes::Moment moment, nes::State& state) {
    if (moment == nes::Moment::Start) {
        keepScore(state);
        state.progress.levelUps = nes::LevelUps::Never;
        build(state);
    } else if (moment == nes::Moment::Spawned) {
        m_frame = 0;
        m_lastTap.reset();
    } else if (moment == nes::Moment::Locked) {
        count(state.position.rot == 1 && state.position.x == column(), state);
    } else if (moment == nes::Moment::Goal && !state.over()) {
        if (m_tries >= tries)
            nes::finish(state);
        else
            build(state);
    }
}

void TapCourse::show(View& view, const nes::State& /*state*/) const {
    for (int row = 1; row <= 4; ++row)
        mark(view, {column(), Well::rows - row});
}

void TapCourse::remark(Remarks& remarks, const nes::State& /*state*/) const {
    remarks.push_back({TRANSLATABLE("Rules", "TOWER"), {"%1", {tower()}}, m_missed});
    remarks.push_back({TRANSLATABLE("Rules", "BARS LEFT"), {"%1", {tries - m_tries}}});
}

} // namespace rightwell
