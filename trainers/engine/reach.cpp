#include "engine/reach.h"

#include "engine/das_moves.h"

#include <bit>
#include <span>
#include <utility>

namespace rightwell::coach {
namespace {

constexpr int laneBits = 16;
/// Unused bits below column 0, so that nothing shifts into a neighbouring lane.
constexpr int margin = 2;
using das::charges;
static_assert(Reach::States().size() == std::size_t{3} * charges);
/// In place of a tap's rest, which depends on its frame.
constexpr std::uint8_t restsAfterTap = 0xFF;

constexpr std::uint64_t bitOf(int rot, int x) {
    return std::uint64_t{1} << unsigned(rot * laneBits + x + margin);
}

constexpr std::uint64_t shifted(std::uint64_t places, int by) {
    return std::rotl(places, by);
}

constexpr std::uint64_t turned(std::uint64_t places, int clockwise) {
    return std::rotl(places, clockwise * laneBits);
}

constexpr Buttons towards(int direction) {
    return direction == 0 ? Buttons{} : Buttons{direction < 0 ? Button::Left : Button::Right};
}

} // namespace

void Reach::prepare(const Stack& stack) {
    std::array<std::uint64_t, Well::rows + 4> open{}; // from row -2
    for (int y = -2; y < Well::rows; ++y)
        open[y + 2] = (~unsigned(y < 0 ? m_falling.unseen[y + 2] : stack.rows[y]) & fullRowBits)
                      << unsigned(margin);
    const nes::Shape& shape = nes::shapeOf(m_falling.position.piece);
    m_fits = {};
    for (int rot = 0; rot < shape.orientations; ++rot) {
        Places lanes = 0; // of every turn that looks like this one
        for (int same = rot; same < 4; same += shape.orientations)
            lanes |= Places{1} << unsigned(same * laneBits);
        std::array<Places, Well::rows> fits{};
        fits.fill(fullRowBits << unsigned(margin));
        for (const Cell cell : shape.cells[rot]) {
            for (int y = 0; y < Well::rows; ++y)
                fits[y] &= open[y + cell.y + 2] << unsigned(margin) >> unsigned(margin + cell.x);
        }
        for (int y = 0; y < Well::rows; ++y)
            m_fits[y] |= fits[y] * lanes;
    }
}

// Doing nothing comes first, so that the way back finds each input as early as it can be.
void Reach::listMoves() {
    m_moves.clear();
    if (!m_hands.usesDas()) {
        const std::array rates{m_hands.hertzLeft(), m_hands.hertz};
        m_grips = frameOfTap(1, m_hands.pace(), m_falling.region);
        for (std::size_t side = 0; side < rates.size(); ++side) {
            const auto frameOf = [&](int tap) {
                return frameOfTap(tap, rates[side], m_falling.region);
            };
            auto& restAfter = m_restAfter[side];
            restAfter.assign(std::size_t(frameOf(Well::columns)), std::uint8_t(frameOf(1) - 1));
            for (int tap = 0; tap < Well::columns; ++tap)
                restAfter[frameOf(tap)] = std::uint8_t(frameOf(tap + 1) - frameOf(tap) - 1);
        }
        for (int rest = 0; rest < m_grips; ++rest)
            m_moves.push_back({std::uint8_t(rest), std::uint8_t(std::max(rest - 1, 0))});
        for (const int way : {0, -1, 1})
            m_moves.push_back(
                {0, restsAfterTap, restsAfterTap, std::int8_t(way), true, towards(way)});
        return;
    }
    const nes::Timing timing = nes::timingOf(m_falling.region);
    m_grips = 3 * charges;
    for (int charge = 0; charge <= timing.dasDelay; ++charge) {
        const std::uint8_t loose = das::gripOf(0, charge);
        m_moves.push_back({loose, loose, 0, 0, true});
        for (const int way : {-1, 1}) {
            const std::uint8_t holding = das::gripOf(way, charge);
            const std::uint8_t atWall = das::gripOf(way, timing.dasDelay);
            const bool repeats = charge + 1 >= timing.dasDelay;
            m_moves.push_back({holding, das::gripOf(way, repeats ? timing.dasRestart : charge + 1),
                               atWall, std::int8_t(repeats ? way : 0), true, towards(way)});
            if (charge >= das::shortestHold)
                m_moves.push_back({holding, loose, 0, 0, true});
            m_moves.push_back(
                {loose, das::gripOf(way, 0), atWall, std::int8_t(way), true, towards(way)});
        }
    }
}

void Reach::indexMoves() {
    m_movesInto.assign(std::size_t(m_grips), {});
    for (int grip = 0; grip < m_grips; ++grip) {
        for (const Move move : m_moves) {
            if (move.next == grip || move.nextIfBlocked == grip || move.next == restsAfterTap)
                m_movesInto[std::size_t(grip)].push_back(move);
        }
    }
}

inline Reach::Move Reach::moveOn(int frame, Move move) const {
    if (m_hands.usesDas()) {
        move.turns = frame % 2 == 0 && frame >= m_falling.rest;
    } else if (move.next == restsAfterTap) {
        const auto& restAfter = m_restAfter[move.shift < 0 ? 0 : 1];
        move.next = move.nextIfBlocked =
            restAfter[std::min(std::size_t(frame), restAfter.size() - 1)];
    }
    return move;
}

int Reach::fallsOn(int frame) const {
    const int since = frame - m_falling.firstFall;
    return since >= 0 && since % m_falling.framesPerRow == 0 ? m_falling.rowsPerFall : 0;
}

int Reach::dasOf(int grip) const {
    return m_hands.usesDas() ? grip % charges : 0;
}

void Reach::lock(int y, const Places* places) {
    // One that does not fit has never left the stack on which it spawned.
    const Places resting = m_fits[y] & ~m_fits[y + 1];
    if (resting == 0)
        return;
    const nes::Shape& shape = nes::shapeOf(m_falling.position.piece);
    const std::size_t first = m_placements.size();
    const auto add = [&](Places locked, int das) {
        for (locked &= resting; locked != 0; locked &= locked - 1) {
            const int bit = std::countr_zero(locked);
            const nes::Position position{m_falling.position.piece,
                                         bit / laneBits % shape.orientations,
                                         bit % laneBits - margin, y};
            const auto known =
                std::ranges::find(m_placements.begin() + std::ptrdiff_t(first), m_placements.end(),
                                  position, &Placement::position);
            if (known == m_placements.end())
                m_placements.push_back({position, das});
        }
    };
    std::array<Places, charges> byCharge{};
    for (int grip = 0; grip < m_grips; ++grip)
        byCharge[dasOf(grip)] |= places[grip];
    // The highest charge first, so that each place is added once.
    Places added = 0;
    for (int das = m_hands.usesDas() ? charges - 1 : 0; das >= 0; added |= byCharge[das--])
        add(byCharge[das] & ~added, das);
}

void Reach::steer(int frame, Places fits, const Places* before, Places* after) const {
    const auto withTurns = [fits](Places places) {
        return places | ((turned(places, 1) | turned(places, -1)) & fits);
    };
    if (m_hands.usesDas()) {
        das::shift(nes::timingOf(m_falling.region), fits, before, after);
        if (moveOn(frame, {}).turns)
            std::transform(after, after + States().size(), after, withTurns);
        return;
    }
    for (const Move listed : m_moves) {
        const Places from = before[listed.grip];
        if (from == 0)
            continue;
        const Move move = moveOn(frame, listed);
        const Places blocked = move.shift == 0 ? 0 : from & ~shifted(fits, -move.shift);
        const Places moved = shifted(from & ~blocked, move.shift);
        after[move.next] |= move.turns ? withTurns(moved) : moved;
        after[move.nextIfBlocked] |= move.turns ? withTurns(blocked) : blocked;
    }
}

const std::vector<Placement>& Reach::search(const Stack& stack, const FallingPiece& falling,
                                            Hands hands) {
    hands = hands.at(falling.framesPerRow);
    const bool sameHands = m_grips > 0 && hands.hertz == m_hands.hertz &&
                           hands.leftSlowerBy == m_hands.leftSlowerBy &&
                           falling.region == m_falling.region;
    m_falling = falling;
    m_hands = hands;
    if (!sameHands) {
        listMoves();
        indexMoves();
    }
    prepare(stack);
    m_placements.clear();

    const auto grips = std::size_t(m_grips);
    const int frames = falling.firstFall + falling.framesPerRow * Well::rows + 2;
    m_history.assign(grips * std::size_t(frames), 0);
    const bool holdsOneWay = falling.held.any() && falling.held != sideways;
    const Places start = bitOf(falling.position.rot, falling.position.x);
    for (const int way : {-1, 0, 1}) {
        if (!hands.usesDas())
            m_history[std::size_t(std::clamp(falling.rest, int(holdsOneWay), m_grips - 1))] = start;
        else if (falling.held == towards(way) || falling.held == sideways)
            m_history[das::gripOf(
                way, std::min(falling.das, nes::timingOf(falling.region).dasDelay))] = start;
    }

    int y = falling.position.y;
    Places flying = start;
    for (int frame = 0; flying != 0; ++frame) {
        Places* after = &m_history[grips * std::size_t(frame + 1)];
        steer(frame, m_fits[y], after - grips, after);
        for (int falls = fallsOn(frame); falls > 0 && flying != 0; --falls) {
            lock(y++, after);
            flying = 0;
            for (std::size_t grip = 0; grip < grips; ++grip)
                flying |= after[grip] &= m_fits[y];
        }
    }
    return m_placements;
}

/// From `place` and `grip` after a frame's steering to those before it. Says whether there are any.
bool Reach::stepBack(int frame, int y, Places& place, int& grip, Buttons& held) const {
    const Places* before = &m_history[std::size_t(m_grips) * std::size_t(frame)];
    const Places fits = m_fits[y];
    for (const int turn : {0, 1, -1}) {
        for (const Move listed : m_movesInto[std::size_t(grip)]) {
            if (before[listed.grip] == 0)
                continue;
            const Move move = moveOn(frame, listed);
            if (move.next != grip && move.nextIfBlocked != grip)
                continue;
            if (turn != 0 && (!move.turns || (place & fits) == 0))
                continue;
            const Places steered = turned(place, -turn);
            const Places moved = move.shift == 0 ? steered : shifted(steered & fits, -move.shift);
            const Places blocked = move.shift == 0 ? 0 : steered & ~shifted(fits, -move.shift);
            const Places from = before[move.grip] & ((move.next == grip ? moved : 0) |
                                                     (move.nextIfBlocked == grip ? blocked : 0));
            if (from == 0)
                continue;
            place = std::bit_floor(from);
            grip = move.grip;
            held = move.held;
            if (turn != 0)
                held.add(turn > 0 ? Button::A : Button::B);
            return true;
        }
    }
    return false;
}

FallingPiece Reach::fallingPieceAt(int frame, int y, Places place, int grip) const {
    FallingPiece falling = m_falling;
    const int bit = std::countr_zero(place);
    falling.position = {falling.position.piece,
                        bit / laneBits % nes::shapeOf(falling.position.piece).orientations,
                        bit % laneBits - margin, y};
    for (falling.firstFall = 0; fallsOn(frame + falling.firstFall) == 0;)
        ++falling.firstFall;
    falling.rest = m_hands.usesDas() ? frame % 2 : grip;
    falling.das = dasOf(grip);
    falling.held = towards(m_hands.usesDas() ? grip / charges - 1 : 0);
    return falling;
}

void Reach::steerBack(int frame, Places fits, const Places* reached, States& after,
                      States& before) const {
    const auto unturned = [](Places places) {
        return places | turned(places, 1) | turned(places, -1);
    };
    if (m_hands.usesDas()) {
        if (moveOn(frame, {}).turns)
            std::ranges::transform(after, after.begin(), unturned);
        das::shiftBack(nes::timingOf(m_falling.region), fits, after.data(), before.data());
        return;
    }
    for (int rest = 0; rest < m_grips; ++rest)
        before[rest] = after[std::max(rest - 1, 0)];
    if (reached[0] == 0)
        return;
    for (const Move listed : std::span(m_moves).subspan(std::size_t(m_grips))) {
        const Places to = unturned(after[moveOn(frame, listed).next]);
        before[0] |= listed.shift == 0
                         ? to
                         : shifted(to & fits, -listed.shift) | (to & ~shifted(fits, -listed.shift));
    }
}

Reach::States Reach::sourcesOf(const Placement& placement, int frame) const {
    const nes::Position& target = placement.position;
    const int falls = (target.y - m_falling.position.y) / m_falling.rowsPerFall;
    const int lastFrame = m_falling.firstFall + falls * m_falling.framesPerRow;
    States after{};
    if (lastFrame < frame)
        return after;
    const int charge = std::min(placement.das, nes::timingOf(m_falling.region).dasRestart);
    for (int rot = target.rot; rot < 4; rot += nes::shapeOf(target.piece).orientations) {
        for (int grip = 0; grip < m_grips; ++grip)
            after[grip] |= dasOf(grip) >= charge ? bitOf(rot, target.x) : 0;
    }
    int y = m_falling.position.y + falls * m_falling.rowsPerFall;
    States before{};
    for (int now = lastFrame; now >= frame; y -= fallsOn(--now)) {
        const Places* reached = &m_history[std::size_t(m_grips) * std::size_t(now)];
        steerBack(now, m_fits[y], reached, after, before);
        for (int grip = 0; grip < m_grips; ++grip)
            after[grip] = std::exchange(before[grip], 0) & reached[grip];
    }
    return after;
}

Route Reach::routeTo(const Placement& placement, int lookAtFrame) const {
    const nes::Position& target = placement.position;
    std::vector<int> rows; // on which each frame is steered
    for (int y = m_falling.position.y; y <= target.y; y += fallsOn(int(rows.size()) - 1))
        rows.push_back(y);

    Route best;
    const auto effort = [](const Route& route) {
        return std::ranges::count_if(route.inputs, &Buttons::any);
    };
    const int orientations = nes::shapeOf(target.piece).orientations;
    for (int lastGrip = 0; lastGrip < m_grips; ++lastGrip) {
        for (int rot = target.rot; rot < 4 && dasOf(lastGrip) == placement.das;
             rot += orientations) {
            Route route{std::vector<Buttons>(rows.size()), {}};
            Places place = bitOf(rot, target.x);
            int grip = lastGrip;
            int frame = int(rows.size()) - 1;
            for (; frame >= 0 && stepBack(frame, rows[frame], place, grip, route.inputs[frame]);
                 --frame) {
                if (frame == lookAtFrame)
                    route.then = fallingPieceAt(frame, rows[frame], place, grip);
            }
            if (frame < 0 && (best.inputs.empty() || effort(route) < effort(best)))
                best = route;
        }
        // A tapper who is rested at the lock has made no needless late tap.
        if (!best.inputs.empty() && !m_hands.usesDas())
            break;
    }
    return best;
}

} // namespace rightwell::coach
