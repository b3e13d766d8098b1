#include "dx/rules.h"

#include "handheld/controls.h"
#include "handheld/screen.h"

namespace rightwell::dx {
namespace {

constexpr int pushedFrames = 2;

void enter(State& s, Phase phase) {
    s.phase = phase;
    s.timer = 0;
}

void spawn(State& s) {
    s.attacks.landOn(s.grid);
    s.position = Position{s.next};
    ++s.dealt[indexOf(s.next)];
    s.next = s.dealer.deal();
    s.inPlay = true;
    enter(s, Phase::Falling);
    s.events.add(Event::Spawned);
    if (!s.grid.fits(s.position.cells()))
        handheld::endGame(s, handheld::End::ToppedOut);
}

void rotate(State& s) {
    const int turn = handheld::turnAskedFor(s);
    if (turn == 0)
        return;
    if (s.grid.fits(s.position.turned(turn).cells())) {
        s.position = s.position.turned(turn);
    } else if (s.grid.fits(s.position.swung(turn).cells())) {
        s.position = s.position.swung(turn);
        s.timer = 0; // which is what lets a piece climb a wall, or turn for ever
    } else {
        return;
    }
    s.events.add(Event::Rotated);
}

void countRows(State& s) {
    const int size = handheld::findFullRows(s, 0);
    s.paidLevel = std::min(s.level, handheld::topSpeed);
    if (s.scores)
        s.score += clearPoints(size, s.paidLevel);
    s.lines = std::min(s.lines + int(s.full.count()), 999'999);
    if (size > 0 && s.levelRises && s.level < highestLevel &&
        s.lines >= handheld::linesToLeave(s.level)) {
        ++s.level;
        s.events.add(Event::LevelUp);
    }
    enter(s, size > 0 ? Phase::Clearing : Phase::Entry);
    if (s.goalLines > 0 && s.lines >= s.goalLines)
        handheld::endGame(s, handheld::End::Won);
}

void lock(State& s) {
    const PieceCells cells = s.position.cells();
    s.grid.write(cells, blockOf(s.position.piece));
    s.inPlay = false;
    s.latch = true;
    s.dropPoints += s.pushed;
    if (s.scores)
        s.score += s.pushed;
    s.pushed = 0;
    s.events.add(Event::Locked);
    if (std::ranges::min(cells, {}, &Cell::y).y < 0)
        handheld::endGame(s, handheld::End::ToppedOut);
    else
        countRows(s);
}

void drop(State& s, bool pushing) {
    if (!pushing)
        s.pushed = 0;
    ++s.timer;
    Position lower = s.position;
    ++lower.y;
    if (!s.grid.fits(lower.cells())) {
        if (s.timer >= (pushing ? pushedFrames : lockDelay(s.level)))
            lock(s);
    } else if (s.timer >= (pushing ? pushedFrames : framesPerRow(s.level))) {
        s.position = lower;
        s.timer = 0;
        s.pushed += int(pushing);
    }
}

void removeRows(State& s) {
    for (int y = 0; y < handheld::rows; ++y) {
        if (s.full[y]) {
            s.grid.collapse(y);
            s.grid.row(0) = {};
        }
    }
    s.full = {};
    enter(s, Phase::Entry);
}

bool cancelsEntryDelay(const State& s) {
    return s.held.has(Button::Down) ||
           (s.pressed & Buttons{Button::Left, Button::Right, Button::A, Button::B}).any();
}

} // namespace

void setUp(State& state) {
    state.next = state.dealer.deal();
    spawn(state);
    state.events = {};
}

void step(State& state, Buttons held) {
    if (!handheld::beginFrame(state, held) || state.paused)
        return;
    const bool pushing = handheld::pushes(state);
    switch (state.phase) {
    case Phase::Falling:
        rotate(state);
        handheld::shift(state, state.position, das);
        drop(state, pushing);
        break;
    case Phase::Clearing:
        if (++state.timer == clearFrames)
            removeRows(state);
        break;
    case Phase::Entry:
        if (++state.timer >= lockDelay(state.level) || cancelsEntryDelay(state))
            spawn(state);
        break;
    }
    if (++state.framesPlayed == state.frameLimit && !state.over())
        handheld::endGame(state, handheld::End::Won);
}

View viewOf(const State& state) {
    View view =
        handheld::viewOf(state, RuleSet::Dx, state.position.piece, state.position.cells(), das);
    if (state.scores)
        view.lines = state.lines; // only a round between two players counts down
    view.flash = state.full.any() && !state.over() && state.timer / 10 % 2 == 0;
    return view;
}

} // namespace rightwell::dx
