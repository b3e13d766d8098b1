#pragma once

#include "nes/region.h"
#include "storage/database.h"
#include "storage/progress.h"

namespace rightwell {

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
    std::optional<bool> mine = {};          ///< Somebody else's, if not given.
    std::optional<nes::Region> region = {}; ///< Of recordings. NTSC, if not given.
};

/// Adds files, and the `.replay` and `.ngf` files anywhere under folders. One bad file does not
/// stop the rest; only a history that cannot be written throws (StorageError).
ImportReport importPaths(Database& database, const QStringList& paths, const ImportOptions& options,
                         const Progress& progress = {});

} // namespace rightwell
