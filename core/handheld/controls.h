#pragma once

#include "handheld/state.h"

/// The parts of a frame that are the same on both cartridges.
namespace rightwell::handheld {

/// Reads the buttons, and does what Start and Select do. Says whether the game is still on.
inline bool beginFrame(State& s, Buttons held) {
    s.events = {};
    s.pressed = held.without(s.held);
    s.held = held;
    if (s.over()) {
        ++s.framesSinceEnd;
        return false;
    }
    if (s.pressed.has(Button::Start)) {
        s.paused = !s.paused;
        s.events.add(Event::PauseToggled);
    } else if (s.pressed.has(Button::Select)) {
        s.preview = !s.preview;
    }
    return true;
}

/// 1 for clockwise, -1 for the other way, or 0.
inline int turnAskedFor(const State& s) {
    return s.pressed.has(Button::B) ? -1 : s.pressed.has(Button::A) ? 1 : 0;
}

/// Runs DAS, and moves `position` sideways when that is due.
template <class Position>
void shift(State& s, Position& position, Das das) {
    if (!(s.held & sideways).any()) {
        s.das = das.delay;
        return;
    }
    const bool right = s.held.has(Button::Right);
    if (s.pressed.has(right ? Button::Right : Button::Left))
        s.das = das.delay;
    else if ((s.das = std::uint8_t(s.das - 1)) == 0)
        s.das = das.repeat;
    else
        return;
    Position moved = position;
    moved.x += right ? 1 : -1;
    if (s.grid.fits(moved.cells())) {
        position = moved;
        s.events.add(Event::Moved);
    } else {
        s.das = 1; // wall charge: a blocked shift is tried again on the next frame
    }
}

/// Whether Down pushes on this frame.
inline bool pushes(State& s) {
    const bool down = s.held.has(Button::Down) && !(s.held & sideways).any();
    if (down && s.pressed.has(Button::Down))
        s.latch = false;
    return down && !s.latch;
}

inline void endGame(State& s, End end) {
    s.end = end;
    s.events.add(end == End::Won ? Event::Finished : Event::ToppedOut);
}

/// Finds and reports the full rows, and says how many a clear of them counts as.
inline int findFullRows(State& s, int fromRow) {
    s.full = s.grid.fullRows(fromRow);
    // Only a board that was set up by hand can have more than four.
    s.events.rows = std::uint8_t(std::min<std::size_t>(s.full.count(), 4));
    s.events.add(Event::Scored);
    if (s.full.any())
        s.events.add(Event::WipeStarted);
    return s.events.rows;
}

} // namespace rightwell::handheld
