#pragma once

#include <QDir>

/// The parts of `bench_all`.
namespace rightwell::testing {

struct Timing {
    QString name;
    double milliseconds = 0;
    double megabytes = 0; ///< The peak of resident memory.
};

/// Writes the inputs, `scale` times as large as a keen player's usual ones.
void makeInputs(const QDir& folder, int scale, std::uint32_t seed);
/// Throws if a command fails, or if the program has one that is not timed.
QList<Timing> timeCommands(const QDir& folder, int scale);
/// Needs a QApplication.
QList<Timing> timeScreens(const QDir& folder);

} // namespace rightwell::testing
