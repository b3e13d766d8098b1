#pragma once

#include "settings/settings.h"
#include "teaching/routine.h"

/// The routines that the player has named. The settings keep them.
namespace rightwell {

inline constexpr int mostSavedRoutines = 20;

std::vector<Routine> savedRoutines(const Settings& settings);
/// In place of any of its name. Says false if there is no room for another.
bool saveRoutine(Settings& settings, const Routine& routine);
void removeRoutine(Settings& settings, const std::string& name);

/// Names it after its file if it has no name, and never as a different saved one. Throws BadInput.
Routine readRoutineFile(const QString& path, const Settings& settings);
/// Any text, as a name that a routine can have.
std::string routineName(const QString& text);

} // namespace rightwell
