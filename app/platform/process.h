#pragma once

#include <QStringList>

#include <chrono>

/// What both programs need of the system, with or without a display.
namespace rightwell {

/// The whole of `main`: sets the console up, calls `run` and ends with the status that it gives.
int runProgram(int (*run)(int, char**), int argc, char** argv);

/// Whether anybody could read what is written to standard error.
bool hasStandardError();

/// Replaces each pattern, such as `in\*.replay`, with the files that match it. Only Windows needs
/// this, since other systems' shells have done it already.
QStringList withWildcardsExpanded(const QStringList& arguments);

/// Lets go of the memory of a part of a read-only mapped file, such as the program's own. It is
/// read from the file again if it is ever needed.
void releaseMapped(std::string_view bytes);

/// Of all the program's threads together.
std::chrono::nanoseconds processorTime();

} // namespace rightwell
