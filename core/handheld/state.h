#pragma once

#include "buttons.h"
#include "events.h"
#include "handheld/grid.h"
#include "rule_set.h"

#include <algorithm>

namespace rightwell::handheld {

enum class End : std::uint8_t { None, ToppedOut, Won };

/// The level from which pieces fall no faster, and clears pay no more.
inline constexpr int topSpeed = 20;

/// The Game Boy's gravity. DX's is one frame less.
constexpr int framesPerRow(int level) {
    constexpr std::array<int, topSpeed + 1> frames{53, 49, 45, 41, 37, 33, 28, 22, 17, 11, 10,
                                                   9,  8,  7,  6,  6,  5,  5,  4,  4,  3};
    return frames[std::min(level, topSpeed)];
}

/// The line count at which a level gives way to the next, whatever the start.
constexpr int linesToLeave(int level) {
    return 10 * (level + 1);
}

struct Das {
    int delay;
    int repeat;
};

/// Garbage rows sent by the other player. Attacks land one at a time and never cancel. Only one can
/// wait behind the one that is due, and a later attack replaces it.
struct Attacks {
    int due = 0;
    int waiting = 0;
    int hole = 0;

    static constexpr int sentBy(int cleared) { return cleared >= 4 ? 4 : std::max(cleared - 1, 0); }
    void receive(int count) { (due == 0 ? due : waiting) = count; }
    /// Says whether any rows were due.
    bool landOn(Grid& grid) {
        if (due == 0)
            return false;
        grid.raise(due, hole);
        due = waiting;
        waiting = 0;
        return true;
    }
    bool operator==(const Attacks&) const = default;
};

/// What both cartridges remember.
struct State {
    Grid grid;
    Piece next = Piece::T;
    bool inPlay = true; ///< From a spawn to the lock.
    RowSet full;        ///< Rows that are counted and not yet removed.
    Attacks attacks;

    Buttons held;
    Buttons pressed;
    Events events; ///< Of the latest frame.
    int das = 0;
    int pushed = 0;
    bool latch = false; ///< Down must be pressed anew before it pushes.
    bool paused = false;
    bool preview = true;

    int level = 0;
    int paidLevel = 0; ///< The level at which the latest clear paid.
    int lines = 0;     ///< Cleared.
    int goalLines = 0; ///< That win the game; 0 if there is no such goal.
    bool scores = true;
    std::int64_t score = 0; ///< With no cap.
    int dropPoints = 0;
    PieceCounts dealt{};

    End end = End::None;
    int framesSinceEnd = 0;

    bool over() const { return end != End::None; }
    bool operator==(const State&) const = default;
};

} // namespace rightwell::handheld
