#pragma once

#include "storage/database.h"

/// Working a stored game's figures out again, from its file. These throw StorageError.
namespace rightwell {

/// Within a transaction.
void recomputeFigures(Database& database, std::int64_t id);

/// Whether any game's figures were worked out by an older version.
bool hasOldFigures(const Database& database);

struct UpdatedFigures {
    std::vector<std::int64_t> ids;
    bool hasRemovedAny = false; ///< As a copy of another recording, or as no game.
};
/// Brings up to `most` such games up to date, newest first.
UpdatedFigures updateOldFigures(Database& database, int most);
/// Updates every such recording, since copies of one game can be recognised only after that.
void updateOldRecordings(Database& database);

} // namespace rightwell
