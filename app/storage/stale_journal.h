#pragma once

#include <QString>

namespace rightwell {

/// A crash can leave SQLite's journal or log beside a history, and SQLite applies it to whatever
/// file has that name by then. If another history has been copied there, that would destroy it.
/// This renames a journal or log that is not the file's own, so that SQLite does not find it.
/// Before a log is applied, the file is copied to NAME.before-log. Throws StorageError.
void setStaleJournalsAside(const QString& databasePath);

} // namespace rightwell
