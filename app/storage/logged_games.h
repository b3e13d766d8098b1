#pragma once

#include "storage/database.h"

#include <set>

/// Keeping a game that is both in a list of scores and in a recording only once. These throw
/// StorageError.
namespace rightwell {

/// Adds a game of a list, unless the history has it already; that one then gets the note and tags
/// that it lacks. `taken` holds the games that earlier rows of this list stand for.
Database::Added addLogged(Database& database, const GameRecord& logged,
                          std::set<std::int64_t>& taken);
/// Lets a recording that has just been added take the place of its row of a list, if there is one.
void replaceLogged(Database& database, std::int64_t recordingId);

} // namespace rightwell
