#pragma once

#include "storage/database.h"

/// Getting games out of a damaged history. Each function throws StorageError.
namespace rightwell {

/// Copies all that can be read of a damaged history into a new one, and gives a sentence for each
/// thing that is lost. Games keep their ids.
QStringList salvage(const Database& damaged, Database& fresh);

/// A history to read from: the file itself, or, if that is damaged, what can be salvaged of it.
/// `problems` then says so, and names what is lost.
std::unique_ptr<Database> openReadable(const QString& path, QStringList& problems);

struct Rescued {
    std::int64_t games = 0;
    QStringList lost;
    QString damagedFile; ///< Where the old history is now.

    QString summary() const;
};

/// Sets a damaged history aside, and puts what can be salvaged of it in its place.
Rescued rescue(const QString& path);

} // namespace rightwell
