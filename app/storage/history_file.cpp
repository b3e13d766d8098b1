#include "storage/history_file.h"

#include "files/files.h"
#include "storage/schema.h"

#include <QDir>
#include <QFileInfo>

namespace rightwell {
namespace {

using Mode = Connection::Mode;

bool isEmptyFile(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == 0;
}

/// The first version's histories have a write-ahead log, which SQLite reads through an index file
/// that it makes beside the history. This does without that file.
std::unique_ptr<Connection> connectWithoutLogIndex(const QString& path) {
    if (QFileInfo(path + "-wal").size() == 0 && !QFileInfo::exists(path + "-journal"))
        return std::make_unique<Connection>(path, Mode::Immutable);
    auto connection = std::make_unique<Connection>(path, Mode::Existing);
    connection->run("PRAGMA locking_mode = EXCLUSIVE");
    return connection;
}

void create(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    // Made under a temporary name, so that no other program sees it half made. If another program
    // makes it first, that file stays.
    makeFile(path, IfExists::Keep,
             [](const QString& temporary) { migrate(Connection(temporary)); });
}

/// Reading a read-only history that has a log leaves read-only -wal and -shm files behind. They
/// would block writing even after the player had made the history writable.
void makeLogWritable(const QString& path) {
    for (const char* suffix : {"-wal", "-shm"}) {
        const QFileInfo companion(path + suffix);
        if (companion.exists() && !companion.isWritable() && QFileInfo(path).isWritable())
            QFile::setPermissions(companion.filePath(), QFile::permissions(path));
    }
}

} // namespace

std::unique_ptr<Connection> connectForReading(const QString& path) {
    if (isEmptyFile(path))
        throw StorageError(QCoreApplication::translate(
                               "HistoryFile", "%1 is an empty file, not a history. If it should "
                                              "hold games, restore a backup.")
                               .arg(path));
    auto connection = std::make_unique<Connection>(path, Mode::Existing);
    try {
        connection->run("PRAGMA schema_version");
    } catch (const StorageError& error) {
        if (error.kind() == StorageError::Kind::Locked)
            throw;
        if (error.isDamage()) {
            // Despite its name, this only lets SQLite read what is left of a file that is cut off.
            connection->run("PRAGMA writable_schema = ON");
        } else {
            connection.reset();
            connection = connectWithoutLogIndex(path);
        }
    }
    return connection;
}

std::unique_ptr<Connection> connectForWriting(const QString& path, bool verify) {
    const bool inMemory = path == ":memory:";
    if (!inMemory && !QFileInfo::exists(path))
        create(path);
    makeLogWritable(path);
    auto connection = std::make_unique<Connection>(path, inMemory ? Mode::Create : Mode::Existing);
    connection->run("PRAGMA foreign_keys = ON");
    connection->run("PRAGMA temp_store = MEMORY");
    // EXTRA also makes sure that the journal's removal, which is the commit, reaches the disk.
    connection->run("PRAGMA synchronous = EXTRA");
    connection->run("PRAGMA fullfsync = ON");
    schemaVersion(*connection);
    if (verify)
        connection->verify();
    migrate(*connection);
    try {
        connection->run("PRAGMA journal_mode = DELETE");
    } catch (const StorageError&) {
        // Another program has the old log open. The next job tries again.
    }
    return connection;
}

QString emptyFileWarning(const QString& path) {
    if (!isEmptyFile(path))
        return {};
    return QCoreApplication::translate("HistoryFile",
                                       "%1 was an empty file, so a new history has been begun in "
                                       "it. If it should hold games, restore a backup.")
        .arg(path);
}

} // namespace rightwell
