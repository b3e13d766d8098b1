#pragma once

#include "teaching/routine.h"
#include "teaching/weaknesses.h"

/// Turning weaknesses into practice.
namespace rightwell {

inline constexpr std::array<int, 3> planMinutes{10, 20, 45};

/// What a plan has to know of its player.
struct PlayerProfile {
    nes::Region region = nes::Region::Ntsc;
    int startLevel = 18;
    bool usesDas = true;
    bool reachesTheEnd = false; ///< Some of the latest games came near level 29.
    bool hasABest = false;      ///< With a replay, to race against.
    int duePositions = 0;
    bool reachesTransition = true;    ///< Often enough for its drill to be worth the time.
    std::vector<Habit> untaught = {}; ///< The habits whose lessons have not been passed.
    bool solvesPuzzles = false;
    bool hasLessonsLeft = false;

    /// One who starts on a slow level has more to learn from the lessons than from the drills.
    bool needsTheCourse() const;
};

/// The drill that works on one weakness.
RoutineStep drillFor(const Weakness& weakness, const PlayerProfile& player);
/// `minutes` is one of `planMinutes`. The routine has no name.
Routine planFor(const std::vector<Weakness>& weaknesses, const PlayerProfile& player, int minutes);

/// The start level to move up to, for one whose latest whole games from `level` had these line
/// counts. None until they usually outlast that level by some more.
std::optional<int> higherStartFor(int level, std::vector<int> lines);

/// Transition from a level, with about the score that a player of that level would have.
Setup transitionFrom(int startLevel);

/// Whether the transition is worth drilling, for one who reached it so often in so many games.
bool reachesTransition(int times, int games);
/// Whether a game of so many lines came far enough for the drills of a game's end to help.
bool reachesTheEnd(int lines);

} // namespace rightwell
