#pragma once

#include "teaching/routine.h"

#include <QString>

namespace rightwell {

/// A routine with no name is named after its file. Throws BadInput.
Routine readRoutineFile(const QString& path);
/// Any text, as a name that a routine can have.
std::string routineName(const QString& text);

} // namespace rightwell
