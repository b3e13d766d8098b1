#include "games/computer.h"

#include <bit>

namespace rightwell {
namespace {

/// A piece that has taken more presses than this is stuck, so the computer drops it.
constexpr int mostPresses = 10;

/// Lower is better: a low, even stack with nothing covered.
int untidiness(const handheld::Grid& grid) {
    const Well well = grid.well();
    int cost = 0;
    unsigned covered = 0;
    unsigned above = 0;
    for (int y = 0; y < Well::rows; ++y) {
        const unsigned row = well.rowBits(y);
        if (row == fullRowBits)
            continue;
        const unsigned walled = (row << 1U) | 0x801U;
        const unsigned gaps = ~row & (walled >> 2U) & walled & fullRowBits;
        cost += 3 * std::popcount((walled ^ (walled >> 1U)) & 0x7FFU) +
                8 * std::popcount(row ^ above) + 9 * std::popcount(covered & ~row) +
                4 * std::popcount(gaps);
        covered |= row;
        above = row;
    }
    return cost + 8 * std::popcount(~above & fullRowBits);
}

} // namespace

Opponent Computer::like(int power) {
    return power < 500 ? Opponent::Easy : power < 1500 ? Opponent::Normal : Opponent::Hard;
}

Computer::Computer(Opponent difficulty, std::uint32_t seed)
    : m_framesPerPress(difficulty == Opponent::Easy     ? 20
                       : difficulty == Opponent::Normal ? 10
                                                        : 5),
      m_slipPercent(difficulty == Opponent::Easy     ? 20
                    : difficulty == Opponent::Normal ? 8
                                                     : 0),
      m_random(seed) {}

dx::Position Computer::choose(const dx::State& state) {
    const auto fits = [&state](const dx::Position& at) { return state.grid.fits(at.cells()); };
    struct Choice {
        int cost;
        dx::Position position;
        handheld::Grid after;
    };
    std::vector<Choice> choices;
    const auto consider = [&](dx::Position at) {
        while (fits({at.piece, at.rot, at.x, at.y + 1}))
            ++at.y;
        handheld::Grid after = state.grid;
        after.write(at.cells(), blockOf(at.piece));
        // Two turns of an S can come to the same cells, and would hide the true second best.
        if (std::ranges::count(choices, after, &Choice::after) > 0)
            return;
        int cost =
            untidiness(after) - 6 * handheld::Attacks::sentBy(int(after.fullRows(0).count()));
        for (const Cell cell : at.cells())
            cost += handheld::rows - cell.y;
        choices.push_back({cost, at, after});
    };
    const dx::Position start = state.position;
    for (const dx::Position& turned :
         {start, start.turned(1), start.turned(-1), start.turned(1).turned(1)}) {
        for (const int direction : {-1, 1}) {
            for (dx::Position at = turned; fits(at); at.x += direction)
                consider(at);
        }
    }
    if (choices.empty())
        return start;
    std::ranges::stable_sort(choices, {}, &Choice::cost);
    const bool slips = m_random() % 100 < m_slipPercent && choices.size() > 1;
    return choices[slips ? 1 : 0].position;
}

std::optional<Button> Computer::wanted(const dx::State& state) {
    if (!state.inPlay) // a press cuts the entry delay short
        return state.phase == dx::Phase::Entry ? std::optional(Button::A) : std::nullopt;
    if (!m_target) {
        m_target = choose(state);
        m_presses = 0;
    }
    const dx::Position& now = state.position;
    if (++m_presses > mostPresses || (now.rot == m_target->rot && now.x == m_target->x))
        return Button::Down;
    if (now.rot != m_target->rot)
        return now.turned(-1).rot == m_target->rot ? Button::B : Button::A;
    return now.x < m_target->x ? Button::Right : Button::Left;
}

Buttons Computer::buttons(const Match& match, int seat) {
    const dx::State& state = match.game(seat).dx()->state();
    const Match::Stage stage = match.status().stage;
    if (match.status().paused)
        return state.held;
    if (!state.inPlay || stage != Match::Stage::Playing) {
        m_target.reset();
        m_pushing = false;
    }
    m_rest = std::max(m_rest - 1, 0);
    if (m_pushing)
        return {Button::Down};
    if (m_rest > 0)
        return {};
    const auto button = stage == Match::Stage::Playing ? wanted(state)
                        : stage == Match::Stage::Ready ? std::optional(Button::A)
                                                       : std::nullopt;
    if (!button)
        return {};
    m_rest = m_framesPerPress;
    m_pushing = button == Button::Down;
    return {*button};
}

} // namespace rightwell
