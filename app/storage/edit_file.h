#pragma once

#include "storage/database.h"

/// The notes, tags, dates, owners and regions that the player has given to some games, as a file
/// that can wait for the history.
namespace rightwell {

QByteArray writeEdits(const std::vector<Entry>& entries);
/// Says whether the history has all of the games. Throws BadInput and StorageError.
bool applyEdits(Database& database, const QByteArray& file);

} // namespace rightwell
