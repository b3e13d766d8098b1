#include "drills/tap_counter.h"

namespace rightwell {
namespace {

constexpr int mostTaps = 15;
constexpr int longestDelay = 15;

bool isTap(Buttons pressed) {
    return pressed.has(Button::Left) != pressed.has(Button::Right);
}

} // namespace

bool Burst::addFrame(Buttons pressed) {
    if (m_taps > 0)
        ++m_span;
    m_gap = std::min(m_gap + 1, longestGap);
    if (!isTap(pressed))
        return false;
    if (m_gap == longestGap || m_direction != (pressed & sideways) || m_taps == mostTaps) {
        m_taps = 0;
        m_span = 0;
    }
    m_direction = pressed & sideways;
    ++m_taps;
    m_gap = 0;
    return true;
}

void Burst::newPiece() {
    m_taps = 0;
    m_gap = longestGap;
}

std::optional<int> Burst::hertz(nes::Region region) const {
    if (m_taps < 2)
        return std::nullopt;
    return (m_taps - 1) * (region == nes::Region::Ntsc ? 6010 : 5001) / m_span;
}

Options TapCounter::options() {
    // TetrisGYM's switch for its Hz display. Here taps are always counted.
    return {yesOrNo(keys::hz, "", Role::Incidental)};
}

void TapCounter::count(const nes::State& state) {
    if (!m_burst.addFrame(state.pressed)) {
        m_framesUntapped = std::min(m_framesUntapped + 1, longestDelay);
        return;
    }
    m_reading.taps = m_burst.taps();
    m_reading.hertz = m_burst.hertz(state.region).value_or(m_reading.hertz);
    // An early press did nothing, which the player needs to see, so a later tap does not hide it.
    if (!m_pieceTapped && !m_pressedEarly)
        m_reading.delay = m_framesUntapped;
    m_pieceTapped = true;
}

void TapCounter::noteEarlyPress(const nes::State& state, int delay) {
    if (isTap(state.pressed)) {
        m_reading.delay = delay;
        m_pressedEarly = true;
    }
}

void TapCounter::at(nes::Moment moment, nes::State& state) {
    using enum nes::Moment;
    switch (moment) {
    case Locked: m_pressedEarly = false; break;
    case Idle: noteEarlyPress(state, -3); break;
    case AwaitingSpawn: noteEarlyPress(state, -2); break;
    case Spawned:
        noteEarlyPress(state, -1);
        m_burst.newPiece();
        m_framesUntapped = 0;
        m_pieceTapped = false;
        break;
    case Curtain: count(state); break;
    default: break;
    }
}

} // namespace rightwell
