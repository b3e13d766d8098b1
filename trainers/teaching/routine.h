#pragma once

#include "games/setup.h"
#include "logbook/habit.h"

namespace rightwell {

/// Some minutes of one drill.
struct RoutineStep {
    enum class Kind : std::uint8_t {
        Drill,
        DuePositions,
        Examples, ///< The costliest positions of one weakness.
        Lesson,   ///< The one that teaches a habit's cure, or without a habit the next.
        Puzzles,
    };
    static constexpr int mostMinutes = 60;

    Kind kind = Kind::Drill;
    int minutes = 5;
    Setup setup = {};
    bool adapts = false; ///< The drill's difficulty follows the player's results.
    Habit habit =
        Habit::None; ///< Of examples, a lesson or puzzles; none for every habit of the head.

    /// Whether it has nothing to play without positions from the player's games.
    bool needsPositions() const { return kind == Kind::DuePositions || kind == Kind::Examples; }
    bool operator==(const RoutineStep&) const = default;
};

/// Drills to be played one after another.
struct Routine {
    static constexpr std::size_t mostSteps = 20;
    static constexpr std::size_t largestFile = 32'000;
    static constexpr std::size_t longestName = 120; ///< In bytes.

    std::string name;
    std::vector<RoutineStep> steps;

    int minutes() const;
    bool operator==(const Routine&) const = default;
};

/// Whether a set-up can be a step: a game for one, from its start and with no clock of its own.
bool fitsInARoutine(const Setup& setup);

/// Reads a `.routine` file's UTF-8 text. Throws BadInput with the line at fault.
Routine readRoutine(std::string_view text);
std::string writeRoutine(const Routine& routine);

} // namespace rightwell
