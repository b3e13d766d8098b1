#pragma once

#include "storage/connection.h"

namespace rightwell {

/// The statements that take a history from one version to the next; the first makes version 1.
/// A released step is never edited: a change is a new step.
using Migrations = QList<QStringList>;
const Migrations& migrations();

/// The file's version: 0 if it is empty. Writes nothing. Throws StorageError for a file that is
/// not a history, or is newer than `newest`.
int schemaVersion(const Connection& connection, qsizetype newest = migrations().size());

/// Brings a history up to date, all at once or not at all, after copying it to `NAME.vN.backup`.
void migrate(const Connection& connection, const Migrations& steps = migrations());

/// Lets this connection read an old history as if it had been migrated, without writing to it.
/// That works as long as each migration only adds tables and columns.
void presentAsNewest(const Connection& connection);

/// The columns that a table has in the file itself; none if there is no such table.
QStringList columnsOf(const Connection& connection, const QString& table);

} // namespace rightwell
