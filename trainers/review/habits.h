#pragma once

#include "logbook/cause.h"
#include "logbook/habit.h"
#include "review/reasons.h"

namespace rightwell::coach {

/// All that is known of one habit. Its texts are not yet translated.
struct HabitType {
    Habit habit;
    const char* name;
    /// What to do instead, short enough to use at speed.
    const char* rule;
    Cause cause; ///< Of the errors that it is made of.
    /// For a habit of the head, what is wrong with those placements.
    std::vector<Reason> reasons = {};
};

/// For any habit but `None`.
const HabitType& typeOf(Habit habit);
/// Of an error with this cause and this reason.
Habit habitOf(Cause cause, Reason reason);

} // namespace rightwell::coach
