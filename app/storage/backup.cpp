#include "storage/backup.h"

#include "storage/columns.h"
#include "storage/drill_file.h"
#include "storage/history_file.h"
#include "storage/old_figures.h"
#include "storage/recording_copies.h"
#include "storage/rescue.h"
#include "storage/schema.h"
#include "storage/training_tables.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

namespace rightwell {
namespace {

/// A temporary copy of a backup, migrated to the newest version, and salvaged if it is damaged.
class BackupCopy {
    Q_DECLARE_TR_FUNCTIONS(BackupCopy)

public:
    explicit BackupCopy(const QString& original) {
        QFile file(original);
        if (!file.open(QIODevice::ReadOnly))
            throw StorageError(tr("%1 cannot be read: %2").arg(original, file.errorString()));
        if (file.read(15) != "SQLite format 3")
            throw notABackup(original);
        // Even reading can leave files beside a history, so this works on a copy of its bytes.
        const QString plainCopy = m_path = m_folder.filePath("backup.db");
        for (const char* suffix : {"", "-wal", "-journal"}) {
            if (QFile::exists(original + suffix))
                copy(original + suffix, plainCopy + suffix);
        }
        try {
            if (schemaVersion(*connectForReading(plainCopy)) == 0)
                throw notABackup(original);
            migrateOrSalvage();
            m_problems.replaceInStrings(plainCopy, original);
        } catch (const StorageError& error) {
            throw StorageError(error.message().replace(plainCopy, original));
        }
    }

    const QString& path() const { return m_path; }
    const QStringList& problems() const { return m_problems; }
    const QByteArray& settings() const { return m_settings; }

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

    void readSettings(const Connection& connection) {
        if (!columnsOf(connection, "settings").isEmpty())
            m_settings = connection.scalar("SELECT file FROM settings").toByteArray();
    }

    void migrateOrSalvage() {
        try {
            readSettings(Database(m_path).connection());
            return;
        } catch (const StorageError& error) {
            if (!error.isDamage())
                throw;
            m_problems << error.message();
        }
        const Database damaged(m_path, Database::Access::Read);
        m_path = m_folder.filePath("salvaged.db");
        Database fresh(m_path);
        m_problems << salvage(damaged, fresh);
        try {
            readSettings(damaged.connection());
        } catch (const StorageError&) {
            m_problems << tr("Its settings cannot be read.");
        }
    }

    QTemporaryDir m_folder;
    QString m_path;
    QStringList m_problems;
    QByteArray m_settings;
};

void storeSettings(const Connection& backup, const QString& settingsFile) {
    QFile file(settingsFile);
    if (file.exists() && !file.open(QIODevice::ReadOnly))
        throw StorageError(
            BackupCopy::tr("%1 cannot be read: %2").arg(settingsFile, file.errorString()));
    // The commit also gets the whole copy onto the disk, which older SQLites leave undone.
    backup.transaction([&] {
        backup.run("DROP TABLE IF EXISTS settings"); // a backup can become the history
        backup.run("CREATE TABLE settings (file BLOB)");
        backup.run("INSERT INTO settings VALUES (?)",
                   {file.isOpen() ? file.readAll() : QByteArray()});
    });
}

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
                // A drill that cannot be read must not stop the games from being restored.
            }
        });
    for (const SavedDrill& drill : namesakes)
        addDrill(database, drill);
}

void mergeGames(Database& database) {
    const Connection& connection = database.connection();
    // "WHERE true" tells SQLite's parser that the ON is not a join's.
    connection.run("INSERT INTO main.qualifiers SELECT * FROM backup.qualifiers WHERE true ON "
                   "CONFLICT (started_at) DO UPDATE SET completed = max(completed, "
                   "excluded.completed)");
    mergeDrills(database);
    connection.run("INSERT OR IGNORE INTO main.bursts SELECT * FROM backup.bursts");
    connection.run("UPDATE main.games SET deleted = 0 WHERE deleted AND fingerprint "
                   "IN (SELECT fingerprint FROM backup.games WHERE NOT deleted)");

    const QString lacking =
        " WHERE NOT deleted AND fingerprint NOT IN (SELECT fingerprint FROM main.games)";
    connection.run(
        "INSERT OR IGNORE INTO main.files (sha256, format, gzipped, data) SELECT sha256, "
        "format, gzipped, data FROM backup.files WHERE id IN (SELECT file_id FROM "
        "backup.games" +
        lacking + ')');
    const QString columns = connection
                                .scalar("SELECT group_concat(name) FROM pragma_table_info('games', "
                                        "'main') WHERE name NOT IN ('id', 'file_id', 'import_id')")
                                .toString();
    connection.run("INSERT INTO main.games (file_id, " + columns +
                   ") SELECT (SELECT ours.id FROM main.files ours JOIN backup.files theirs USING "
                   "(sha256) WHERE theirs.id = file_id), " +
                   columns + " FROM backup.games" + lacking + " ORDER BY id");
    // Mistakes found by another version of the coach stay out, unless they have been practised.
    connection.run(
        "INSERT OR IGNORE INTO main.mistakes SELECT mistake.* FROM backup.mistakes mistake "
        "JOIN main.games ours USING (fingerprint) JOIN backup.games theirs USING (fingerprint) "
        "WHERE mended OR due_at > 0 OR ours.coach_version = theirs.coach_version");
}

/// Gives how many games got a note or tags that they lacked.
int mergeNotes(const Connection& connection) {
    std::vector<QVariantList> changes;
    connection.forEachRow(
        "SELECT ours.id, ours.note, theirs.note, ours.tags, theirs.tags FROM main.games ours JOIN "
        "backup.games theirs USING (fingerprint) WHERE ours.note != theirs.note OR ours.tags != "
        "theirs.tags",
        {}, [&changes](const QSqlQuery& row) {
            const QString note = row.value(row.value(1).toString().isEmpty() ? 2 : 1).toString();
            QStringList tags = row.value(3).toString().split(", ", Qt::SkipEmptyParts);
            const qsizetype tagsBefore = tags.size();
            for (const QString& tag : row.value(4).toString().split(", ", Qt::SkipEmptyParts)) {
                if (!tags.contains(tag, Qt::CaseInsensitive))
                    tags << tag;
            }
            if (note != row.value(1).toString() || tags.size() > tagsBefore)
                changes.push_back({toVariant(note.toStdString()),
                                   toVariant(tags.join(", ").toStdString()), row.value(0)});
        });
    for (const QVariantList& change : changes)
        connection.row("UPDATE main.games SET note = ?, tags = ? WHERE id = ?", change);
    return int(changes.size());
}

/// Gives how many damaged replays the backup had a sound copy of.
int repairReplays(Database& database, const Database& backup) {
    std::vector<std::int64_t> differing;
    database.connection().forEachRow(
        "SELECT theirs.id FROM main.games ours JOIN backup.games theirs USING (fingerprint) WHERE "
        "NOT theirs.deleted AND (SELECT sha256, data FROM main.files WHERE id = ours.file_id) != "
        "(SELECT sha256, data FROM backup.files WHERE id = theirs.file_id)",
        {}, [&differing](const QSqlQuery& row) { differing.push_back(row.value(0).toLongLong()); });
    int repaired = 0;
    for (const std::int64_t id : differing) {
        try {
            repaired += database.add(backup.record(id)).repaired ? 1 : 0;
        } catch (const StorageError& error) {
            if (error.kind() != StorageError::Kind::Refused) // that is, the backup's is damaged
                throw;
        }
    }
    return repaired;
}

} // namespace

QStringList backUp(const QString& historyPath, const QString& settingsFile,
                   const QString& backupPath, IfExists ifExists) {
    const auto exists = [&backupPath] {
        return StorageError(
            BackupCopy::tr("%1 already exists, and has been left as it is.").arg(backupPath));
    };
    if (ifExists == IfExists::Keep && QFileInfo::exists(backupPath))
        throw exists();
    QStringList problems;
    const bool made = makeFile(backupPath, ifExists, [&](const QString& temporary) {
        const auto readable = openReadable(historyPath, problems);
        // An old history is read through temporary views, and that connection cannot copy it.
        if (problems.isEmpty())
            connectForReading(historyPath)->copyTo(temporary);
        else
            readable->connection().copyTo(temporary);
        storeSettings(Connection(temporary), settingsFile);
    });
    if (!made)
        throw exists();
    return problems;
}

QString Restored::summary() const {
    QStringList sentences{QCoreApplication::translate(
        "Restored", "%n game(s) restored. Nothing was removed.", nullptr, games)};
    if (notes > 0)
        sentences << QCoreApplication::translate("Restored", "%n game(s) got a note or tags.",
                                                 nullptr, notes);
    if (repaired > 0)
        sentences << QCoreApplication::translate("Restored", "%n damaged game(s) repaired.",
                                                 nullptr, repaired);
    return sentences.join(' ');
}

Restored restore(Database& database, const QString& backupPath) {
    const Connection& connection = database.connection();
    if (QFileInfo::exists(backupPath) && QFileInfo(backupPath) == QFileInfo(connection.path()))
        throw StorageError(
            BackupCopy::tr("%1 is the history itself, not a backup.").arg(backupPath));
    const BackupCopy backup(backupPath);
    connection.run("ATTACH ? AS backup", {backup.path()});
    const auto detach = qScopeGuard([&connection] {
        try {
            connection.run("DETACH backup");
        } catch (const StorageError&) {
            // Harmless: closing the connection detaches it, and the restore is over by now.
        }
    });
    Restored restored{0, 0, 0, backup.problems(), backup.settings()};
    database.transaction([&] {
        const auto count = [&connection] {
            return connection.scalar("SELECT count(*) FROM main.games WHERE NOT deleted").toInt();
        };
        updateOldRecordings(database);
        restored.games = -count();
        mergeGames(database);
        restored.notes = mergeNotes(connection);
        const Database theirs(backup.path(), Database::Access::Read);
        restored.repaired = repairReplays(database, theirs);
        editTraining(connection, [&theirs](Training& ours) {
            ours.addLacking(trainingIn(theirs.connection()));
        });
        // The backup may have the beginning of a recording that has grown since.
        updateOldRecordings(database);
        mergeAllCopies(database);
        restored.games += count();
    });
    return restored;
}

int restoreSettings(const QByteArray& settings, const QString& settingsFile, IfExists ifExists) {
    const QTemporaryDir folder;
    const QString copy = folder.filePath("settings.ini"); // QSettings reads only files
    writeFile(copy, settings);
    const QSettings theirs(copy, QSettings::IniFormat);
    QSettings ours(settingsFile, QSettings::IniFormat);
    if (ifExists == IfExists::Replace)
        QFile::copy(settingsFile, unusedPath(settingsFile + ".before-restore"));
    int differing = 0;
    for (const QString& key : theirs.allKeys()) {
        // The window's place belongs to this machine's screens.
        if (key == "display/window" || ours.value(key) == theirs.value(key))
            continue;
        differing += ours.contains(key) ? 1 : 0;
        if (!ours.contains(key) || ifExists == IfExists::Replace)
            ours.setValue(key, theirs.value(key));
    }
    ours.sync();
    if (ours.status() != QSettings::NoError)
        throw cannotWrite(settingsFile,
                          BackupCopy::tr("the disk is full, or the file is read-only"));
    return differing;
}

} // namespace rightwell
