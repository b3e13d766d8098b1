#pragma once

#include <QStringList>

namespace rightwell {

/// What is imported from a folder.
inline const QStringList gameFilePatterns{"*.replay", "*.ngf", "*.replay.gz", "*.ngf.gz"};

/// Each file once, and a folder's in order of name. A folder with none stands for itself.
/// `refused` gets the files that cannot be opened by their names.
QStringList filesUnder(const QStringList& paths, QStringList& refused);

} // namespace rightwell
