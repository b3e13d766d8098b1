#include "storage/stale_journal.h"

#include "files/files.h"
#include "storage/connection.h"

#include <QFileInfo>
#include <QSet>
#include <QTemporaryDir>
#include <QtEndian>

// The offsets are those of https://www.sqlite.org/fileformat.html.
namespace rightwell {
namespace {

constexpr int databaseHeaderSize = 100;

quint32 numberAt(const QByteArray& bytes, int offset) {
    return bytes.size() >= offset + 4 ? qFromBigEndian<quint32>(bytes.constData() + offset) : 0;
}

QByteArray headerOf(const QString& databasePath) {
    QFile file(databasePath);
    return file.open(QIODevice::ReadOnly) ? file.read(databaseHeaderSize) : QByteArray();
}

/// Each transaction adds one.
quint32 changeCounterIn(const QByteArray& header) {
    return numberAt(header, 24);
}

/// The database's header as it was before the journal's transaction; empty if that is not there.
QByteArray headerKeptIn(const QString& journalPath) {
    QFile file(journalPath);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(28) : QByteArray();
    if (!start.startsWith("\xD9\xD5\x05\xF9\x20\xA1\x63\xD7"))
        return {};
    const qint64 sectorSize = numberAt(start, 20);
    const qint64 recordSize = qint64{numberAt(start, 24)} + 8;
    for (qint64 record = 0; record < numberAt(start, 8) && !file.atEnd(); ++record) {
        file.seek(sectorSize + record * recordSize);
        const quint32 page = numberAt(file.read(4), 0);
        if (page == 1)
            return file.read(databaseHeaderSize);
    }
    return {};
}

/// The fingerprints of the games that meet the condition. None if the file is damaged.
std::optional<QSet<QString>> gamesIn(const QString& path, const QString& condition) {
    try {
        const Connection connection(path);
        // The quick check would miss an index that is another file's.
        if (connection.scalar("PRAGMA integrity_check(1)").toString() != "ok")
            return std::nullopt;
        QSet<QString> games;
        if (connection.scalar("SELECT 1 FROM sqlite_master WHERE name = 'games'").toBool())
            connection.forEachRow(
                "SELECT fingerprint FROM games WHERE " + condition, {},
                [&games](const QSqlQuery& row) { games << row.value(0).toString(); });
        return games;
    } catch (const StorageError& error) {
        if (!error.isDamage())
            throw;
        return std::nullopt;
    }
}

void copy(const QString& from, const QString& to) {
    QFile file(from);
    if (!file.copy(to))
        throw StorageError(QCoreApplication::translate(
                               "StaleJournal", "%1 has to be copied before it is opened, because a "
                                               "crash left a log beside it. That failed: %2")
                               .arg(from, file.errorString()));
    QFile::setPermissions(to, QFile::permissions(to) | QFile::WriteOwner);
}

/// A log does not say which file it belongs to, so it is tried on a copy. A file's own log never
/// damages it, and never takes a game from it.
bool logDoesHarm(const QString& databasePath) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw cannotWrite(QDir::tempPath(), folder.errorString());
    const QString trial = folder.filePath("trial.db");
    copy(databasePath, trial);
    const auto without = gamesIn(trial, "NOT deleted");
    copy(databasePath + "-wal", trial + "-wal");
    const auto with = gamesIn(trial, "true");
    return without && (!with || !with->contains(*without));
}

void keepCopyOf(const QString& databasePath) {
    const QFileInfo kept(databasePath + ".before-log");
    const QFileInfo file(databasePath);
    // An older Rightwell that is still running keeps its log, and one copy will do meanwhile.
    const bool isKept =
        kept.size() == file.size() && kept.lastModified() > file.metadataChangeTime();
    if (file.isWritable() && !isKept)
        copy(databasePath, unusedPath(kept.filePath()));
}

void setAside(const QString& path) {
    QFile file(path);
    const QString aside = unusedPath(path + ".stale");
    if (!file.rename(aside) && file.exists())
        throw cannotWrite(aside, file.errorString());
}

} // namespace

void setStaleJournalsAside(const QString& databasePath) {
    const QString journal = databasePath + "-journal";
    const QString log = databasePath + "-wal";
    if (!QFile::exists(journal) && !QFile::exists(log))
        return;
    const QByteArray header = headerOf(databasePath);
    const QByteArray kept = headerKeptIn(journal);
    const bool hasLog = QFile::exists(log);
    // If the header has changed meanwhile, a living program is writing, and the journal is its own.
    if (header.size() < databaseHeaderSize || header != headerOf(databasePath))
        return;
    if (!kept.isEmpty() && changeCounterIn(header) - changeCounterIn(kept) > 1)
        setAside(journal);
    const bool usesLog = header[18] == 2;
    const bool hasWrites = QFileInfo(log).size() > 0;
    if (hasLog && (!usesLog || (hasWrites && logDoesHarm(databasePath))))
        setAside(log);
    else if (hasWrites)
        keepCopyOf(databasePath);
}

} // namespace rightwell
