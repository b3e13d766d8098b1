#pragma once

#include "review/playback.h"
#include "storage/database.h"

namespace rightwell {

/// The games in a `.replay` or `.ngf` file, told apart by their content; at least one.
/// `warnings` gets what the player should know of a file that was read all the same.
/// Throws BadInput.
std::vector<GameRecord> readGames(const QString& path, QStringList* warnings = nullptr);

/// Throws BadInput.
std::shared_ptr<const Playback> playbackOf(const GameFile& file);

struct ImportReport {
    struct File {
        QString path;
        int added = 0;
        int alreadyThere = 0;
    };

    int added = 0;
    int alreadyThere = 0;
    QStringList refused;  ///< "file:line: cause", one for each file.
    QStringList warnings; ///< Likewise.
    bool cancelled = false;
    QList<File> files; ///< Those that were read.

    /// The three counts, as a sentence.
    QString summary() const;
};

/// Called before each file with how many are done, of how many. Gives false to cancel.
using ImportProgress = std::function<bool(int done, int total)>;

/// Adds files, and the `.replay` and `.ngf` files anywhere under folders. One bad file does not
/// stop the rest; only a history that cannot be written throws (StorageError).
ImportReport importPaths(Database& database, const QStringList& paths, bool mine,
                         const ImportProgress& progress = {});

} // namespace rightwell
