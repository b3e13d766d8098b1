#pragma once

#include "files/score_list.h"
#include "storage/import_report.h"

namespace rightwell {

class Database;

/// Stores all of a list's games or none, in place of what the same file brought before for the
/// dates that it covers. `path` is empty for a list that was pasted or typed. Throws StorageError.
ImportCounts storeList(Database& database, const ScoreList& list, const QString& path,
                       const ImportOptions& options);

} // namespace rightwell
