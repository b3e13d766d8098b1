#include "gb/rules.h"

#include "handheld/controls.h"
#include "handheld/screen.h"

namespace rightwell::gb {
namespace {

constexpr int firstClearableRow = 2;
constexpr int pushCooldown = 3;
constexpr int garbageStall = 18;

void enter(State& s, Phase phase) {
    s.phase = phase;
    s.phaseFrames = 0;
}

void reloadGravity(State& s) {
    s.gravity = framesPerRow(s.level, s.heart) - 1;
}

void spawn(State& s) {
    s.position = Position{s.next};
    ++s.dealt[indexOf(s.next)];
    s.next = s.dealer.deal();
    s.inPlay = s.steerable = true;
    reloadGravity(s);
    enter(s, Phase::Falling);
    s.events.add(Event::Spawned);
    if (s.attacks.landOn(s.grid))
        s.stall = garbageStall;
}

void steer(State& s) {
    const int turn = handheld::turnAskedFor(s);
    if (turn != 0 && s.grid.fits(s.position.turned(turn).cells())) {
        s.position = s.position.turned(turn);
        s.events.add(Event::Rotated);
    }
    handheld::shift(s, s.position, das);
}

void lock(State& s) {
    s.grid.write(s.position.cells(), blockOf(s.position.piece));
    s.inPlay = s.steerable = false;
    s.latch = true;
    const int points = std::max(s.pushed - 1, 0);
    s.pushed = 0;
    s.dropPoints += points;
    if (!s.bType())
        s.score += points;
    enter(s, Phase::Locked);
    s.events.add(Event::Locked);
    // The only top-out: the game's second lock at the place where pieces appear.
    if (s.position.x == Position{}.x && s.position.y == Position{}.y && ++s.locksAtSpawn == 2)
        handheld::endGame(s, handheld::End::ToppedOut);
}

void fall(State& s) {
    Position lower = s.position;
    ++lower.y;
    if (!s.steerable || s.grid.fits(lower.cells()))
        s.position = lower;
    else
        lock(s);
}

void drop(State& s) {
    if (handheld::pushes(s)) {
        if (s.inPlay && s.cooldown == 0) {
            s.cooldown = pushCooldown;
            ++s.pushed;
            fall(s);
        }
        return;
    }
    s.pushed = 0;
    if (s.gravity > 0) {
        --s.gravity;
    } else if (s.inPlay || s.phase == Phase::Locked) { // until the rows are checked
        reloadGravity(s);
        fall(s);
    }
}

void checkRows(State& s) {
    const int size = handheld::findFullRows(s, firstClearableRow);
    s.lines = std::min(s.lines + int(s.full.count()), 9999);
    s.paidLevel = s.level;
    s.clears[size] = s.bType() ? s.clears[size] + 1 : 1;
    enter(s, Phase::Checked);
}

// Row 0 is emptied only at the end, so a clear of n rows leaves n copies of it.
void removeRows(State& s) {
    for (int y = 0; y < handheld::rows; ++y) {
        if (s.full[y])
            s.grid.collapse(y);
    }
    s.grid.row(0) = {};
    s.full = {};
    enter(s, Phase::Removed);
}

// A pause can make the game miss a payment, and then the smallest clear owed is paid first.
void payOneClear(State& s) {
    for (int size = 1; size <= 4; ++size) {
        if (s.clears[size] > 0) {
            s.clears[size] = 0;
            s.score += clearPoints(size, s.level);
            return;
        }
    }
}

void win(State& s) {
    if (s.scores) {
        for (int size = 1; size <= 4; ++size)
            s.score += s.clears[size] * clearPoints(size, s.level);
        s.score += s.dropPoints;
    }
    handheld::endGame(s, handheld::End::Won);
}

void runUnpausedEvents(State& s) {
    if (s.phase == Phase::Locked && s.phaseFrames > 0)
        checkRows(s);
    else if (s.phase == Phase::Checked && s.full.any() && s.phaseFrames >= removalAt)
        removeRows(s);
    else if (s.phase == Phase::Removed && s.phaseFrames == payAt && !s.bType())
        payOneClear(s);
}

void runTimedEvents(State& s) {
    if (s.phase == Phase::Checked && s.full.none() && s.phaseFrames == 1)
        spawn(s);
    if (s.phase != Phase::Removed)
        return;
    if (s.phaseFrames == levelCheckAt && !s.bType() && s.level < highestLevel && s.lines < 1000 &&
        s.lines >= handheld::linesToLeave(s.level)) {
        ++s.level;
        s.events.add(Event::LevelUp);
    }
    if (s.phaseFrames != spawnAt)
        return;
    s.latch = true;
    if (s.bType() && s.lines >= s.goalLines)
        win(s);
    else
        spawn(s);
}

} // namespace

void setUp(State& state) {
    state.next = state.dealer.deal();
    spawn(state);
    state.events = {};
    if (state.bType())
        state.gravity = framesPerRow(0, false) - 1;
}

void step(State& state, Buttons held) {
    if (!handheld::beginFrame(state, held))
        return;
    ++state.phaseFrames;
    if (!state.paused) {
        if (state.events.has(Event::PauseToggled))
            state.steerable = true;
        if (state.steerable)
            steer(state);
        if (state.stall == 0)
            drop(state);
        else if (--state.stall == 0)
            state.latch = true;
        if (state.over())
            return;
        runUnpausedEvents(state);
    }
    state.cooldown = std::max(state.cooldown - 1, 0);
    runTimedEvents(state);
}

View viewOf(const State& state) {
    View view = handheld::viewOf(state, RuleSet::GameBoy, state.position.piece,
                                 state.position.cells(), das);
    const int frames = state.phaseFrames;
    if (state.full.any() && frames < blinkFrames) {
        view.flash = frames > 0 && (frames - 1) / 10 % 2 == 0;
        return view;
    }
    for (int y = 0; y < Well::rows; ++y) {
        if (view.clearing[y])
            std::fill_n(&view.well.at(0, y), Well::columns, Block::None);
    }
    return view;
}

} // namespace rightwell::gb
