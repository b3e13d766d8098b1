#pragma once

#include "teaching/routine.h"

#include <QString>

namespace rightwell {

/// Names it after its file if it has no name. Throws BadInput.
Routine readRoutineFile(const QString& path);
/// Any text, as a name that a routine can have.
std::string routineName(const QString& text);

} // namespace rightwell
