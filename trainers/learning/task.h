#pragma once

#include "review/study.h"

namespace rightwell {

/// One piece to place, in a lesson or as a puzzle. It is always NTSC.
struct Task {
    enum class Pace : std::uint8_t { Leisure, Slowed, Speed };

    Well well;
    Piece current = Piece::T;
    Piece next = Piece::T;
    int level = 0;
    int lines = 0;
    bool isCharged = true;  ///< Whether DAS is, as the piece appears.
    bool countsNext = true; ///< False where the next piece plays no part in what is taught.
    std::vector<nes::Position> answers = {};
    /// Of each frame, where a lesson teaches one way to the answer.
    std::vector<Buttons> buttons = {};

    /// Whether its piece falls so fast that the timing of the hands matters.
    bool isFast() const { return level >= 15; }
    coach::Situation situation() const;
    coach::Study study() const;
    /// The board, with the first answer as its advice, and the rows that it fills as clearing.
    View solved() const;
    bool isAnsweredBy(const nes::Position& place) const;
    /// A game of this piece alone.
    Replay start(Pace pace) const;
    /// That game, played to the first answer. None if these hands cannot get there.
    std::optional<Replay> shownBy(coach::Hands hands) const;
    bool operator==(const Task&) const = default;
};

/// How a task's piece was steered, a frame at a time.
struct Steered {
    struct Frame {
        nes::Position position;
        Buttons held;
        Buttons pressed;
        int das = 0;
    };

    /// `game` began as `Task::start` gives it.
    static Steered of(const Replay& game);

    std::vector<Frame> frames; ///< Up to the lock. Never empty.
    const nes::Position& place() const { return frames.back().position; }
    int pressesOf(Buttons buttons) const;
    std::vector<Buttons> inputs() const;
};

} // namespace rightwell
