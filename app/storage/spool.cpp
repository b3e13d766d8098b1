#include "storage/spool.h"

#include "files/files.h"
#include "files/folders.h"
#include "files/storage_error.h"
#include "text/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace rightwell {
namespace {

QStringList foldersFor(const QString& historyPath) {
    const QByteArray hash = QCryptographicHash::hash(
        QFileInfo(historyPath).absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    return {historyPath + "-unsaved", dataFolder() + "/unsaved-" + hash.toHex().left(12)};
}

QFileInfoList filesLike(const QString& pattern, const QString& historyPath) {
    QFileInfoList files;
    for (const QString& folder : foldersFor(historyPath))
        files += QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Time | QDir::Reversed);
    return files;
}

std::unique_ptr<QLockFile> lockOf(const QString& folder, const QString& owner) {
    auto lock = std::make_unique<QLockFile>(folder + '/' + owner + ".lock");
    lock->setStaleLockTime(0); // only the death of its program frees a lock, never its age
    return lock;
}

/// The system will not let a living program's lock be removed. That is surer than what the lock
/// says, which may be half written or name a process id that is in use again.
bool ownerLives(const QFileInfo& game) {
    const auto lock = lockOf(game.path(), game.baseName());
    return !lock->removeStaleLockFile() && QFileInfo::exists(lock->fileName());
}

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

Spool::Spool(const QString& historyPath)
    : m_folders(foldersFor(historyPath)), m_owner(uniqueName()) {}

QString Spool::write(const QString& name, const Replay& replay) {
    const QByteArray text = QByteArray::fromStdString(writeReplay(replay));
    for (qsizetype i = 0;; ++i) {
        const QString& folder = m_folders[i];
        QDir().mkpath(folder);
        auto& lock = m_locks[folder];
        if (!lock)
            lock = lockOf(folder, m_owner);
        if (!lock->isLocked())
            lock->tryLock();
        try {
            // Without the lock, another program would take this game for a dead one's.
            if (!lock->isLocked() && name.endsWith(".playing"))
                throw StorageError(
                    QCoreApplication::translate("Spool", "%1 cannot be written.").arg(folder));
            writeFile(folder + '/' + name, text);
            return folder + '/' + name;
        } catch (const StorageError&) {
            if (i + 1 == m_folders.size())
                throw;
        }
    }
}

void Spool::keepPlaying(const Replay& replay) {
    const QString path = write(m_owner + ".playing", replay);
    if (path != m_playing)
        dropPlaying();
    m_playing = path;
}

void Spool::dropPlaying() {
    if (!m_playing.isEmpty())
        QFile::remove(std::exchange(m_playing, {}));
}

QString Spool::keepFinished(const Replay& replay) {
    return write(uniqueName() + ".replay", replay);
}

bool Spool::holdsGames(const QString& historyPath) {
    return !filesLike("*.replay", historyPath).isEmpty() ||
           !filesLike("*.playing", historyPath).isEmpty();
}

QStringList Spool::recover(Database& database) {
    const QString historyPath = database.connection().path();
    QStringList problems;
    const auto take = [&](const QFileInfo& file, bool finished) {
        try {
            const GameRecord record = recordOf(replayFrom(readGameFile(file.filePath())));
            // A crash just after a game's end leaves its beginning behind as well.
            if (finished || !database.hasPlayedGameAt(record.entry.startedAt))
                database.add(record);
            QFile::remove(file.filePath());
        } catch (const BadInput& error) {
            if (QFileInfo::exists(file.filePath())) // otherwise another program has just taken it
                problems << Words::of(error, file.filePath());
        }
    };
    // The games of programs that have died are listed before the finished games are. In the other
    // order, a program could finish its game and die between the two lists, and the game would be
    // stored twice: as interrupted now, and whole later.
    QFileInfoList orphans = filesLike("*.playing", historyPath);
    orphans.removeIf(ownerLives);
    for (const QFileInfo& file : filesLike("*.replay", historyPath))
        take(file, true);
    for (const QFileInfo& file : std::as_const(orphans))
        take(file, false);
    // Taking a dead program's lock, and letting go of it, tidies it away.
    for (const QFileInfo& file : filesLike("*.lock", historyPath))
        lockOf(file.path(), file.baseName())->tryLock();
    return problems;
}

} // namespace rightwell
