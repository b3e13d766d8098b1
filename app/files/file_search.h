#pragma once

#include <QStringList>

namespace rightwell {

/// What is imported from a folder.
inline const QStringList gameFilePatterns{"*.replay", "*.ngf", "*.replay.gz", "*.ngf.gz"};

/// Replaces each folder in `paths` with the game files under it, sorted, and drops duplicates. A
/// folder with no game files stays in the list. `refused` gets a message for each file whose path
/// is not UTF-8.
QStringList filesUnder(const QStringList& paths, QStringList& refused);

} // namespace rightwell
