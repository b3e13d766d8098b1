#pragma once

#include "storage/database.h"

#include <QLockFile>

#include <memory>

namespace rightwell {

/// Replay files for games that are not in the history yet: the one being played, in case of a
/// crash, and finished ones until the history has taken them. They are kept in the folder
/// `HISTORY-unsaved`, or in the user's data folder if that cannot be written.
class Spool {
public:
    explicit Spool(const QString& historyPath);

    /// Keeps the game under way. Nobody else touches it while this Spool lives.
    void keepPlaying(const Replay& replay);
    void dropPlaying();
    /// Keeps a finished game and gives its file's path. Throws StorageError if no folder takes it.
    QString keepFinished(const Replay& replay);

    /// Whether any game waits for this history.
    static bool holdsGames(const QString& historyPath);
    /// Moves every waiting game into the history, and those whose program died in mid-game.
    /// Gives a message for each file that cannot be read; such files stay.
    static QStringList recover(Database& database);

private:
    QString write(const QString& name, const Replay& replay);

    QStringList m_folders;
    QString m_owner;
    QString m_playing;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks; ///< By folder.
};

} // namespace rightwell
