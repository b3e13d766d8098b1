#include "storage/backup.h"

#include "storage/drill_file.h"
#include "storage/schema.h"
#include "storage/storage_error.h"

#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace rightwell {
namespace {

class Backup {
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    /// Works on a copy: SQLite leaves files beside one that it merely reads, and an old version has
    /// to be brought up to date.
    explicit Backup(const QString& original) {
        QFile file(original);
        if (!file.open(QIODevice::ReadOnly))
            throw StorageError(tr("%1 cannot be read: %2").arg(original, file.errorString()));
        if (file.read(15) != "SQLite format 3")
            throw notABackup(original);
        copy(original, path());
        if (QFile::exists(original + "-wal")) // a history whose program was killed
            copy(original + "-wal", path() + "-wal");
        try {
            const Connection connection(path());
            if (schemaVersion(connection) == 0)
                throw notABackup(original);
            connection.verify();
            migrate(connection);
        } catch (const StorageError& error) {
            throw StorageError(error.message().replace(path(), original));
        }
    }

    QString path() const { return m_folder.filePath("backup.db"); }

private:
    static StorageError notABackup(const QString& path) {
        return StorageError(tr("%1 is not a backup of a Rightwell history.").arg(path));
    }

    void copy(const QString& from, const QString& to) const {
        QFile file(from);
        if (!m_folder.isValid() || !file.copy(to))
            throw StorageError(
                tr("%1 cannot be copied to the temporary folder: %2")
                    .arg(from, m_folder.isValid() ? file.errorString() : m_folder.errorString()));
        QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner);
    }

    QTemporaryDir m_folder;
};

void mergeDrills(Database& database) {
    const Connection& connection = database.connection();
    connection.run("INSERT OR IGNORE INTO main.drills SELECT * FROM backup.drills");
    std::vector<SavedDrill> namesakes;
    connection.forEachRow(
        "SELECT * FROM backup.drills EXCEPT SELECT * FROM main.drills", {},
        [&namesakes](const QSqlQuery& row) {
            try {
                namesakes.push_back(
                    {row.value("name").toString(), replayFrom(row.value("replay").toByteArray())});
            } catch (const BadInput&) {
                // It could not be played, and must not keep the games from coming back.
            }
        });
    for (const SavedDrill& drill : namesakes)
        addDrill(database, drill);
}

int mergeAttachedBackup(Database& database) {
    const Connection& connection = database.connection();
    // "WHERE true" tells SQLite's parser that the ON is not a join's.
    connection.run("INSERT INTO main.qualifiers SELECT * FROM backup.qualifiers WHERE true ON "
                   "CONFLICT (started_at) DO UPDATE SET completed = max(completed, "
                   "excluded.completed)");
    mergeDrills(database);
    connection.run("INSERT OR IGNORE INTO main.bursts SELECT * FROM backup.bursts");
    const int undeleted =
        connection
            .run("UPDATE main.games SET deleted = 0 WHERE deleted AND fingerprint "
                 "IN (SELECT fingerprint FROM backup.games WHERE NOT deleted)")
            .numRowsAffected();

    const QString lacking =
        " WHERE NOT deleted AND fingerprint NOT IN (SELECT fingerprint FROM main.games)";
    connection.run(
        "INSERT OR IGNORE INTO main.files (sha256, format, gzipped, data) SELECT sha256, "
        "format, gzipped, data FROM backup.files WHERE id IN (SELECT file_id FROM "
        "backup.games" +
        lacking + ')');
    const QString columns = connection
                                .scalar("SELECT group_concat(name) FROM pragma_table_info('games', "
                                        "'main') WHERE name NOT IN ('id', 'file_id')")
                                .toString();
    const int added =
        connection
            .run("INSERT INTO main.games (file_id, " + columns +
                 ") SELECT (SELECT ours.id FROM main.files ours JOIN backup.files theirs USING "
                 "(sha256) WHERE theirs.id = file_id), " +
                 columns + " FROM backup.games" + lacking + " ORDER BY id")
            .numRowsAffected();
    connection.run("INSERT OR IGNORE INTO main.mistakes SELECT * FROM backup.mistakes WHERE "
                   "fingerprint IN (SELECT fingerprint FROM main.games)");
    return undeleted + added;
}

} // namespace

int restore(Database& database, const QString& backupPath) {
    const Backup backup(backupPath);
    const Connection& connection = database.connection();
    connection.verify(); // a damaged history is not written to
    connection.run("ATTACH ? AS backup", {backup.path()});
    const auto detach = qScopeGuard([&connection] {
        try {
            connection.run("DETACH backup");
        } catch (const StorageError&) {
            // It goes with the connection, and the restore has succeeded or failed by now.
        }
    });
    int added = 0;
    connection.transaction([&] { added = mergeAttachedBackup(database); });
    return added;
}

} // namespace rightwell
