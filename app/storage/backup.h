#pragma once

#include "files/files.h"
#include "storage/database.h"

/// A backup is a history like any other, with the settings file in one more table.
/// Each function throws StorageError.
namespace rightwell {

/// The backup gets its name only when it is whole. Of a damaged history it holds what can be read,
/// and the result names the rest.
QStringList backUp(const QString& historyPath, const QString& settingsFile,
                   const QString& backupPath, IfExists ifExists);

struct Restored {
    int games = 0;
    int notes = 0;    ///< Games that were here, and got a note or tags.
    int repaired = 0; ///< Games whose damaged replay was replaced.
    QStringList problems;
    QByteArray settings; ///< The backup's settings file; empty if it has none.

    QString summary() const;
};

/// Adds what a backup has and the history lacks: games, notes, tags, qualifiers, saved drills and
/// speed tests. Nothing is removed or replaced, and the backup is only read.
Restored restore(Database& database, const QString& backupPath);

/// Puts a backup's settings into a settings file, and gives how many of the file's own differ.
/// With `Replace` those give way too, and the file as it was is kept as NAME.before-restore.
int restoreSettings(const QByteArray& settings, const QString& settingsFile, IfExists ifExists);

} // namespace rightwell
