#pragma once

#include "storage/history.h"

namespace rightwell {

/// Version 1 of the settings held the routines and the difficulties. This copies them into a
/// history that has not had them yet, once that has been read. They stay in the file, for any other
/// history.
void takeOverOldRoutines(const QString& settingsPath, History& history);

} // namespace rightwell
