#include "storage/database.h"

#include "replay/limits.h"
#include "storage/columns.h"
#include "storage/gzip.h"
#include "storage/schema.h"
#include "storage/storage_error.h"
#include "text/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace rightwell {
namespace {

const auto loggedColumns = [](auto& game, auto visit) {
    visit("id", game.id);
    forEachFact(game, visit);
    visit("start_level", game.startLevel);
    visit("end_level", game.endLevel);
    visit("lines", game.lines);
    visit("score", game.score);
    visit("duration", game.duration);
    visit("survived", game.survived);
    visit("tetris_rate", game.tetrisRate);
    visit("transition", game.transition);
    visit("post_transition", game.postTransition);
    visit("das_avg", game.dasAverage);
    visit("tap_hz", game.tapHertz);
    visit("power", game.power);
    visit("rounds_won", game.roundsWon);
    visit("rounds_lost", game.roundsLost);
    visit("graded", game.graded);
    visit("accuracy_before", game.accuracyBefore);
    visit("accuracy_after", game.accuracyAfter);
    visit("reaction", game.reaction);
};

const auto recordColumns = [](auto& record, auto visit) {
    forEachFact(record.entry, visit);
    forEachFigure(record.figures, visit);
    visit("clears", record.figures.clears);
    visit("stack_before_transition", record.figures.stackBeforeTransition);
};

template <class Row, class Columns>
QString namesOf(Columns columns) {
    QStringList names;
    const Row row;
    columns(row, [&names](const char* name, const auto&) { names << name; });
    return names.join(", ");
}

template <class Row, class Columns>
Row readRow(const QSqlQuery& query, Columns columns) {
    Row row;
    int index = 0;
    columns(row, [&](const char*, auto& value) { fromVariant(query.value(index++), value); });
    return row;
}

const QString& readyToOpen(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    // Reading a read-only history leaves these behind, as read-only as it was. They would keep it
    // so after the player had mended it.
    for (const char* suffix : {"-wal", "-shm"}) {
        const QFileInfo companion(path + suffix);
        if (companion.exists() && !companion.isWritable() && QFileInfo(path).isWritable())
            QFile::setPermissions(companion.filePath(), QFile::permissions(path));
    }
    return path;
}

void requireRow(QSqlQuery& query) {
    if (!query.next())
        throw StorageError(
            QCoreApplication::translate("Database", "That game is no longer in the history."));
}

} // namespace

Database::Database(const QString& path) : m_connection(readyToOpen(path)) {
    m_connection.run("PRAGMA foreign_keys = ON");
    m_connection.run("PRAGMA synchronous = FULL");
    migrate(m_connection);
    try {
        m_connection.run("PRAGMA journal_mode = WAL");
    } catch (const StorageError&) {
        // A read-only or busy file can still be read, and a write will say what is wrong.
    }
}

std::int64_t Database::addFile(const GameFile& file) {
    const QString hash = QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex();
    if (const QVariant id = m_connection.scalar("SELECT id FROM files WHERE sha256 = ?", {hash});
        id.isValid())
        return id.toLongLong();
    const bool pack = !isGzip(file.bytes);
    return m_connection
        .run("INSERT INTO files (sha256, format, gzipped, data) VALUES (?, ?, ?, ?)",
             {hash, file.format == GameFile::Format::Ngf ? "ngf" : "replay", pack,
              pack ? gzip(file.bytes) : file.bytes})
        .lastInsertId()
        .toLongLong();
}

Database::Added Database::add(const GameRecord& record) {
    Added added;
    const QString fingerprint = record.fingerprint;
    m_connection.transaction([&] {
        added.id = m_connection.scalar("SELECT id FROM games WHERE fingerprint = ?", {fingerprint})
                       .toLongLong();
        if (added.id != 0) {
            added.isNew = m_connection
                              .run("UPDATE games SET deleted = 0 WHERE id = ? AND deleted",
                                   {toVariant(added.id)})
                              .numRowsAffected() > 0;
            return;
        }
        if (record.qualifier)
            putQualifier(*record.qualifier);
        QVariantList values{fingerprint, toVariant(addFile(record.file)), record.file.part};
        recordColumns(record,
                      [&values](const char*, const auto& value) { values << toVariant(value); });
        const QString sql = "INSERT INTO games (fingerprint, file_id, file_part, " +
                            namesOf<GameRecord>(recordColumns) + ") VALUES (?" +
                            QString(", ?").repeated(values.size() - 1) + ')';
        added = {m_connection.run(sql, values).lastInsertId().toLongLong(), true};
    });
    return added;
}

void Database::update(const Entry& entry) {
    m_connection.run(
        "UPDATE games SET started_at = ?, ended_at = ?, date_approximate = ?, mine = ?, "
        "flagged = ?, note = ?, tags = ? WHERE id = ?",
        {toVariant(entry.startedAt), toVariant(entry.endedAt), entry.dateApproximate, entry.mine,
         entry.flagged, toVariant(entry.note), toVariant(entry.tags), toVariant(entry.id)});
}

void Database::setDeleted(const std::vector<std::int64_t>& ids, bool deleted) {
    m_connection.transaction([&] {
        for (const std::int64_t id : ids)
            m_connection.run("UPDATE games SET deleted = ? WHERE id = ?", {deleted, toVariant(id)});
    });
}

void Database::purgeDeleted() {
    if (!m_connection.scalar("SELECT 1 FROM games WHERE deleted").isValid())
        return;
    m_connection.transaction([this] {
        m_connection.run("DELETE FROM games WHERE deleted");
        m_connection.run("DELETE FROM files WHERE id NOT IN (SELECT file_id FROM games)");
    });
}

void Database::putQualifier(const QualifierTerms& terms) {
    m_connection.run(
        "INSERT INTO qualifiers (started_at, minutes, bar, completed) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (started_at) DO UPDATE SET completed = max(completed, excluded.completed)",
        {toVariant(terms.startedAt), terms.minutes, toVariant(terms.bar), terms.completed});
}

bool Database::putDrill(const SavedDrill& drill) {
    if (m_connection
            .run("INSERT OR IGNORE INTO drills (name, replay) VALUES (?, ?)",
                 {drill.name, toVariant(writeReplay(drill.start))})
            .numRowsAffected() > 0)
        return true;
    const QVariant stored =
        m_connection.scalar("SELECT replay FROM drills WHERE name = ?", {drill.name});
    try {
        return writeReplay(replayFrom(stored.toByteArray())) == writeReplay(drill.start);
    } catch (const BadInput&) {
        return false;
    }
}

void Database::removeDrill(const QString& name) {
    m_connection.run("DELETE FROM drills WHERE name = ?", {name});
}

Contents Database::contents() const {
    std::vector<LoggedGame> games;
    // SQLite has an index by time. Sorting such large rows afterwards would take a third longer.
    games.reserve(m_connection.scalar("SELECT count(*) FROM games").toULongLong() + 1000);
    m_connection.forEachRow("SELECT " + namesOf<LoggedGame>(loggedColumns) +
                                " FROM games WHERE NOT deleted ORDER BY started_at, id",
                            {}, [&games](const QSqlQuery& row) {
                                games.push_back(readRow<LoggedGame>(row, loggedColumns));
                            });
    Contents contents{Logbook(std::move(games)), {}, {}};
    m_connection.forEachRow("SELECT started_at, minutes, bar, completed FROM qualifiers ORDER BY 1",
                            {}, [&contents](const QSqlQuery& row) {
                                contents.qualifiers.push_back(
                                    {row.value(0).toLongLong(), row.value(1).toInt(),
                                     row.value(2).toLongLong(), row.value(3).toBool()});
                            });
    m_connection.forEachRow(
        "SELECT name, replay FROM drills ORDER BY name", {}, [&contents](const QSqlQuery& row) {
            try {
                contents.drills.push_back(
                    {row.value(0).toString(), replayFrom(row.value(1).toByteArray())});
            } catch (const BadInput& error) {
                // One drill that this version cannot read must not hide the games. It stays stored.
                qWarning("%s", qUtf8Printable(Words::of(error, row.value(0).toString())));
            }
        });
    return contents;
}

LoggedGame Database::loggedGame(std::int64_t id) const {
    QSqlQuery query = m_connection.run("SELECT " + namesOf<LoggedGame>(loggedColumns) +
                                           " FROM games WHERE id = ?",
                                       {toVariant(id)});
    requireRow(query);
    return readRow<LoggedGame>(query, loggedColumns);
}

GameRecord Database::record(std::int64_t id, bool withFile) const {
    static const QString names = namesOf<GameRecord>(recordColumns);
    QSqlQuery query = m_connection.run(
        "SELECT " + names + ", fingerprint, file_id, file_part FROM games WHERE id = ?",
        {toVariant(id)});
    requireRow(query);
    auto record = readRow<GameRecord>(query, recordColumns);
    record.entry.id = id;
    if (!withFile)
        return record;
    record.fingerprint = query.value("fingerprint").toByteArray();
    QSqlQuery file = m_connection.run("SELECT format, gzipped, data FROM files WHERE id = ?",
                                      {query.value("file_id")});
    requireRow(file);
    record.file = {file.value(0) == "ngf" ? GameFile::Format::Ngf : GameFile::Format::Replay,
                   file.value(2).toByteArray(), query.value("file_part").toInt()};
    try {
        if (file.value(1).toBool())
            record.file.bytes = gunzip(record.file.bytes, qsizetype(largestReplayFile)).bytes;
    } catch (const BadInput& error) {
        throw StorageError(Words::of(error, m_connection.path()));
    }
    return record;
}

bool Database::hasPlayedGameAt(std::int64_t startedAt) const {
    return m_connection
        .scalar("SELECT 1 FROM games WHERE started_at = ? AND source = 'played'",
                {toVariant(startedAt)})
        .isValid();
}

std::int64_t Database::outsideChanges() const {
    return m_connection.scalar("PRAGMA data_version").toLongLong();
}

} // namespace rightwell
