#pragma once

#include "storage/database.h"

namespace rightwell {

/// Adds the games of a backup that the history lacks, with their notes, tags, qualifiers and
/// saved drills, and says how many games that was. Nothing is removed or replaced, and the backup
/// is only read. Throws StorageError.
int restore(Database& database, const QString& backupPath);

} // namespace rightwell
