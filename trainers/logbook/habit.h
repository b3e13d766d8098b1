#pragma once

#include "logbook/cause.h"

namespace rightwell {

/// A kind of error that a player can practise out of their game. `habitTypes` describes each.
enum class Habit : std::uint8_t {
    None,
    StoppingShort,
    GoingTooFar,
    WrongTurns,
    StartingLate,
    LosingDas,
    MissingTucks,
    MakingHoles, ///< From here on it is the head that errs, and not the hands.
    BuryingHoles,
    CoveringTheWell,
    LeavingItShut,
    NeedlessBurns,
    PuttingOffBurns,
    HighLeft,
    HighMiddle,
    NoPlaceForNext,
    SecondWell,
    NotGettingReady,
    UnevenStack,
};
/// As the history, routines and the command line spell them. Where a cause means the same, so does
/// its name.
inline constexpr std::array<std::string_view, 19> habitNames{
    "none",         "short",         "overshoot", "wrong-turn", "late",
    "das-lost",     "missed-tuck",   "holes",     "burying",    "covering-well",
    "leaving-shut", "needless-burn", "too-high",  "high-left",  "high-middle",
    "no-place",     "second-well",   "not-ready", "uneven"};

/// Why a game ended, and the habit behind that if there is one.
struct Death {
    Cause cause = Cause::None;
    Habit habit = Habit::None;

    /// The same for two deaths that have the same name. Only a choice is named after its habit.
    int kind() const {
        return int(cause) * int(habitNames.size()) + (cause == Cause::Choice ? int(habit) : 0);
    }
};

constexpr bool isOfTheHands(Habit habit) {
    return habit > Habit::None && habit < Habit::MakingHoles;
}

} // namespace rightwell
