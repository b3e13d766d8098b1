#pragma once

#include "nes/region.h"
#include "storage/database.h"
#include "storage/progress.h"

namespace rightwell {

/// What is imported from a folder.
inline const QStringList gameFilePatterns{"*.replay", "*.ngf", "*.replay.gz", "*.ngf.gz"};

struct ImportReport {
    struct File {
        QString path;
        int added = 0;
        int alreadyThere = 0;
    };

    int added = 0;
    int alreadyThere = 0;
    int corrected = 0;    ///< Of those already there, how many got another owner or region.
    int repaired = 0;     ///< Likewise, how many had a damaged replay.
    QStringList refused;  ///< "file:line: cause", one for each file.
    QStringList warnings; ///< Likewise.
    bool cancelled = false;
    QList<File> files; ///< Those that were read.

    /// The counts, in a sentence or two.
    QString summary() const;
};

/// What the player says of the games, since their files do not.
struct ImportOptions {
    std::optional<bool> mine = {}; ///< If not given, only lists of scores are the player's.
    std::optional<nes::Region> region = {}; ///< Of recordings. NTSC, if not given.
};

/// Adds files, and the `.replay` and `.ngf` files anywhere under folders. One bad file does not
/// stop the rest; only a history that cannot be written throws (StorageError).
ImportReport importPaths(Database& database, const QStringList& paths, const ImportOptions& options,
                         const Progress& progress = {});
/// The same for a list of scores that was pasted or typed. `name` stands for its file in messages.
ImportReport importScores(Database& database, const QString& text, const QString& name,
                          std::int64_t now);

} // namespace rightwell
