#pragma once

#include "storage/database.h"

namespace rightwell {

/// A drill with this name, tidied, and a number after it if `taken` has it already. Whatever
/// belongs to one attempt is dropped from `start`: its notes, and its buttons past a takeover.
SavedDrill drillNamed(const QString& name, Replay start, const std::vector<SavedDrill>& taken);

/// Stores a drill unless it is there already, with a number if a different one has its name.
void addDrill(Database& database, const SavedDrill& drill);

/// A `.drill` file is a replay with a `drill-name`; without one, the file's name will do.
/// Throws BadInput.
SavedDrill readDrill(const QString& path, const std::vector<SavedDrill>& taken);

} // namespace rightwell
