#pragma once

#include "storage/connection.h"

#include <memory>

/// Opening the history's file. It has a rollback journal and is open only for the length of a job,
/// so between jobs it is one plain file that other programs may copy or replace.
/// Each function throws StorageError.
namespace rightwell {

/// Changes nothing, so it works on a full disk, in a read-only folder and on an old version.
std::unique_ptr<Connection> connectForReading(const QString& path);

/// Makes the history if there is none, and brings an old one up to date. With `verify`, it first
/// reads the whole file and refuses a damaged one.
std::unique_ptr<Connection> connectForWriting(const QString& path, bool verify);

/// What to tell the player if writing to `path` would begin a new history in an empty file.
/// Empty if it would not.
QString emptyFileWarning(const QString& path);

} // namespace rightwell
