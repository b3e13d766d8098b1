#pragma once

#include "storage/database.h"

/// Encodes the player's edits to some games (notes, tags, dates, owners and regions) as a file,
/// which the spool keeps until the history can be written.
namespace rightwell {

QByteArray writeEdits(const std::vector<Entry>& entries);
/// Applies such a file, and says whether all its games were found. Throws BadInput and
/// StorageError.
bool applyEdits(Database& database, const QByteArray& file);

} // namespace rightwell
