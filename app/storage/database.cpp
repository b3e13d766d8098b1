#include "storage/database.h"

#include "review/version.h"
#include "storage/columns.h"
#include "storage/history_file.h"
#include "storage/old_figures.h"
#include "storage/schema.h"
#include "storage/training_tables.h"
#include "text/logging.h"
#include "text/words.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace rightwell {
namespace {

constexpr std::int64_t daysUntilPurge = 7;
/// An import that replaced a recording keeps that large file, and so cannot be undone for ever.
constexpr std::int64_t daysRecordingsAreKeptForUndo = 30;
constexpr auto qualifierColumns =
    "started_at, minutes, bar, completed, format, games_in_mean, points_at_bar, score_for_a_point";

const auto gradeColumns = [](auto& grades, auto visit) {
    static const std::string isOld =
        "graded AND coach_version < " + std::to_string(coach::coachVersion);
    visit("graded", grades.graded);
    visit("accuracy_before", grades.accuracyBefore);
    visit("accuracy_after", grades.accuracyAfter);
    visit("reaction", grades.reaction);
    visit("tight_left", grades.misses.left.tight);
    visit("missed_left", grades.misses.left.missed);
    visit("tight_right", grades.misses.right.tight);
    visit("missed_right", grades.misses.right.missed);
    visit("cause", grades.cause);
    visit("habit", grades.habit);
    visit("hertz_left", grades.hertzLeft);
    visit("hertz_right", grades.hertzRight);
    visit("hertz_before_19", grades.hertzBefore19);
    visit("hertz_from_19", grades.hertzFrom19);
    visit(isOld.c_str(), grades.byOlderCoach);
};

const auto loggedColumns = [](auto& game, auto visit) {
    visit("id", game.id);
    visit(drillColumns, game.drill);
    forEachEntryField(game, visit);
    forEachFigure(game, visit);
    gradeColumns(game, visit);
};

const auto fullRowColumns = [](auto& row, auto visit) {
    visit("id", row.entry.id);
    visit(drillColumns, row.entry.drill);
    forEachEntryField(row.entry, visit);
    forEachFigure(row.figures, visit);
    gradeColumns(row.grades, visit);
};

const auto columnsBesideTheDrill = [](auto& record, auto visit) {
    forEachEntryField(record.entry, visit);
    forEachFigure(record.figures, visit);
    visit("opening", record.opening);
    visit("list", record.origin.path);
    visit("list_day", record.origin.day);
    visit("list_cells", record.origin.cells);
    visit("clears", record.figures.clears);
    visit("stack_before_transition", record.figures.stackBeforeTransition);
};

const auto recordColumns = [](auto& record, auto visit) {
    visit(drillColumns, record.entry.drill);
    columnsBesideTheDrill(record, visit);
};

const auto writtenColumns = [](const GameRecord& record, auto visit) {
    forEachDrillColumn(*record.entry.drill, visit);
    columnsBesideTheDrill(record, visit);
};

template <class Row, class Columns>
QString namesOf(Columns columns) {
    QStringList names;
    const Row row;
    columns(row, [&names](const char* name, const auto&) { names << name; });
    return names.join(", ");
}

/// `cells` is a query on a row, or a list of values.
template <class Row, class Cells, class Columns>
Row readRow(const Cells& cells, Columns columns) {
    Row row;
    int index = 0;
    columns(row, [&](const char*, auto& value) { fromVariant(cells.value(index++), value); });
    return row;
}

QVariantList valuesOf(const GameRecord& record) {
    QVariantList values;
    values.reserve(100);
    writtenColumns(record,
                   [&values](const char*, const auto& value) { values << toVariant(value); });
    return values;
}

QString placeholdersFor(const QVariantList& values) {
    return "(?" + QString(", ?").repeated(values.size() - 1) + ')';
}

/// As `placeholdersFor`, but NULL and 0 are written into the SQL and removed from `values`. A game
/// from a list has little else, and Qt is slow to bind a value.
QString spellOutBlanks(QVariantList& values) {
    QByteArray text;
    QVariantList bound;
    bound.reserve(values.size());
    for (QVariant& value : values) {
        const bool isZero = value.typeId() == QMetaType::LongLong && value.toLongLong() == 0;
        text += !value.isValid() ? ",NULL" : isZero ? ",0" : ",?";
        if (value.isValid() && !isZero)
            bound.append(std::move(value));
    }
    values = std::move(bound);
    return '(' + QString::fromLatin1(text.mid(1)) + ')';
}

const QString loggedNames = namesOf<LoggedGame>(loggedColumns);
const QString fullRowNames = namesOf<GameRow>(fullRowColumns);
const QString recordNames = namesOf<GameRecord>(recordColumns);
const QString writtenNames = namesOf<GameRecord>(writtenColumns);

} // namespace

Database::Database(const QString& path, Access access)
    : m_connection(access == Access::Read ? connectForReading(path)
                                          : connectForWriting(path, access == Access::Write)),
      m_files(*m_connection) {
    if (access == Access::Read && schemaVersion(*m_connection) < migrations().size())
        presentAsNewest(*m_connection);
}

void Database::transaction(const std::function<void()>& work) {
    if (m_connection->isInTransaction()) {
        work();
        return;
    }
    m_noFile.reset(); // a rollback or a purge may have removed it
    m_connection->transaction([&] {
        work();
        m_connection->row("REPLACE INTO revision VALUES (1, ?)",
                          {qlonglong(QRandomGenerator::global()->generate64())});
    });
}

std::int64_t Database::revision() const {
    return m_connection->row("SELECT token FROM revision").value(0).toLongLong();
}

std::int64_t Database::insert(const GameRecord& record) {
    if (record.qualifier)
        putQualifier(*record.qualifier);
    const bool hasFile = record.file.format != GameFile::Format::Score;
    if (!hasFile && !m_noFile)
        m_noFile = m_files.put({GameFile::Format::Score, "-"});
    QVariantList values = valuesOf(record);
    values << toVariant(hasFile ? m_files.put(record.file) : m_noFile) << record.file.part
           << figuresVersion << toVariant(m_import);
    static const QString start = "INSERT INTO games (" + writtenNames +
                                 ", file_id, file_part, figures_version, import_id) VALUES ";
    const QString row = hasFile ? placeholdersFor(values) : spellOutBlanks(values);
    return m_connection->insert(start + row, values);
}

void Database::overwrite(const GameRecord& record) {
    const QVariantList values = valuesOf(record);
    static const QString sql =
        "UPDATE games SET (" + writtenNames + ") = " + placeholdersFor(values) + " WHERE id = ?";
    m_connection->row(sql, values + QVariantList{toVariant(record.entry.id)});
}

QStringList Database::overwrittenColumns() {
    return writtenNames.split(", ");
}

void Database::setFile(std::int64_t id, const GameFile& file) {
    const QVariant old = cellsOf("file_id", id).first();
    m_connection->row("UPDATE games SET file_id = ?, file_part = ? WHERE id = ?",
                      {toVariant(m_files.put(file)), file.part, toVariant(id)});
    m_connection->row("DELETE FROM files WHERE id = ? AND NOT EXISTS (SELECT 1 FROM games WHERE "
                      "file_id = files.id)",
                      {old});
}

Database::Added Database::add(const GameRecord& record) {
    Added added;
    transaction([&] {
        const auto id = idOf(record.entry.fingerprint);
        if (!id) {
            added = {insert(record), true, false};
            return;
        }
        const QSqlQuery undeleted = m_connection->run(
            "UPDATE games SET deleted = 0 WHERE id = ? AND deleted", {toVariant(*id)});
        added = {*id, undeleted.numRowsAffected() > 0, !fileOf(*id)};
        if (added.repaired)
            setFile(*id, record.file);
    });
    return added;
}

void Database::editEntry(const Entry& entry) {
    transaction([&] {
        const auto id = idOf(entry.fingerprint);
        if (!id)
            throw StorageError(tr("That game is no longer in the history."),
                               StorageError::Kind::Refused);
        const bool regionChanged = loggedGame(*id).drill->region != entry.drill->region;
        m_connection->run("UPDATE games SET started_at = ?, ended_at = ?, date_approximate = ?, "
                          "mine = ?, region = ?, flagged = ?, note = ?, tags = ? WHERE id = ?",
                          {toVariant(entry.startedAt), toVariant(entry.endedAt),
                           entry.dateApproximate, entry.mine, toVariant(entry.drill->regionName()),
                           entry.flagged, toVariant(entry.note), toVariant(entry.tags),
                           toVariant(*id)});
        if (!regionChanged)
            return;
        recomputeFigures(*this, *id);
        forgetGrades(*id); // the coach graded it at the other region's speeds
    });
}

void Database::forgetGrades(std::int64_t id) {
    m_connection->row("UPDATE games SET graded = 0, accuracy_before = NULL, accuracy_after = NULL, "
                      "reaction = NULL, cause = NULL, habit = NULL, losses = NULL WHERE id = ?",
                      {toVariant(id)});
    m_connection->row(
        "DELETE FROM mistakes WHERE fingerprint = (SELECT fingerprint FROM games WHERE id = ?)",
        {toVariant(id)});
}

int Database::setDeleted(const std::vector<std::string>& fingerprints, bool deleted) {
    // The column holds when the game was deleted, or 0.
    const qint64 time = deleted ? std::max<qint64>(QDateTime::currentMSecsSinceEpoch(), 1) : 0;
    int found = 0;
    transaction([&] {
        for (const std::string& fingerprint : fingerprints) {
            if (const auto id = idOf(fingerprint)) {
                m_connection->row("UPDATE games SET deleted = ? WHERE id = ?",
                                  {time, toVariant(*id)});
                ++found;
            }
        }
    });
    return found;
}

void Database::purgeDeleted(std::int64_t now) {
    constexpr std::int64_t day = std::int64_t{24} * 60 * 60 * 1000;
    const QString oldImports =
        " FROM imports WHERE at < ? AND id IN (SELECT change.import_id FROM import_changes change "
        "CROSS JOIN games USING (fingerprint) WHERE field = 'deleted' AND became AND source != "
        "'logged')";
    const QVariantList longAgo{toVariant(now - daysRecordingsAreKeptForUndo * day)};
    if (m_connection->scalar("SELECT 1" + oldImports, longAgo).isValid())
        transaction([&] { m_connection->run("DELETE" + oldImports, longAgo); });
    // What an import replaced stays for as long as that can be undone.
    const QString due =
        " FROM games WHERE deleted AND deleted < ? AND (fingerprint, deleted) NOT IN "
        "(SELECT fingerprint, became FROM import_changes WHERE field = 'deleted')";
    const QVariantList before{toVariant(now - daysUntilPurge * day)};
    if (!m_connection->scalar("SELECT 1" + due, before).isValid())
        return;
    transaction([&] {
        m_connection->run("DELETE" + due, before);
        m_connection->run("DELETE FROM files WHERE id NOT IN (SELECT file_id FROM games)");
    });
}

void Database::putQualifier(const QualifierTerms& terms) {
    m_connection->run(
        QString("INSERT INTO qualifiers (") + qualifierColumns +
            ") VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (started_at) DO UPDATE SET completed = max(completed, excluded.completed)",
        {toVariant(terms.startedAt), terms.minutes, toVariant(terms.bar), terms.completed,
         toVariant(keys::qualifierFormat.spell(terms.format)), terms.gamesInMean, terms.pointsAtBar,
         terms.scoreForAPoint});
}

bool Database::putDrill(const SavedDrill& drill) {
    if (m_connection
            ->run("INSERT OR IGNORE INTO drills (name, replay) VALUES (?, ?)",
                  {drill.name, toVariant(writeReplay(drill.start))})
            .numRowsAffected() > 0)
        return true;
    const QVariant stored =
        m_connection->scalar("SELECT replay FROM drills WHERE name = ?", {drill.name});
    try {
        return writeReplay(replayFrom(stored.toByteArray())) == writeReplay(drill.start);
    } catch (const BadInput&) {
        return false;
    }
}

void Database::removeDrill(const QString& name) {
    m_connection->run("DELETE FROM drills WHERE name = ?", {name});
}

std::vector<QualifierTerms> Database::qualifiers() const {
    std::vector<QualifierTerms> all;
    m_connection->forEachRow(
        QString("SELECT %1 FROM qualifiers ORDER BY 1").arg(qualifierColumns), {},
        [&all](const QSqlQuery& row) {
            all.push_back({row.value(0).toLongLong(), row.value(1).toInt(),
                           row.value(2).toLongLong(), row.value(3).toBool(),
                           keys::qualifierFormat.valueNamed(row.value(4).toString().toStdString()),
                           row.value(5).toInt(), row.value(6).toInt(), row.value(7).toInt()});
        });
    return all;
}

void Database::reloadGame(Contents& contents, const std::string& fingerprint) const {
    const auto id = idOf(fingerprint);
    if (!id)
        return;
    const LoggedGame game = loggedGame(*id);
    contents.logbook.put(game);
    contents.usualRegion = usualRegion();
    // A qualifier's first game brings its terms with it.
    if (game.qualifier)
        contents.qualifiers = qualifiers();
}

Contents Database::contents(const Logbook& earlier) const {
    Logbook::Builder games(earlier);
    m_connection->forEachRow(
        "SELECT " + loggedNames + " FROM games WHERE NOT deleted ORDER BY started_at, id", {},
        [&games](const QSqlQuery& row) { games.add(readRow<LoggedGame>(row, loggedColumns)); });
    Contents contents{games.finish(), qualifiers(), {}, usualRegion(), trainingIn(*m_connection)};
    m_connection->forEachRow(
        "SELECT name, replay FROM drills ORDER BY name", {}, [&contents](const QSqlQuery& row) {
            try {
                contents.drills.push_back(
                    {row.value(0).toString(), replayFrom(row.value(1).toByteArray())});
            } catch (const BadInput& error) {
                // One drill that this version cannot read must not hide the games. It stays stored.
                qCWarning(logStorage).noquote() << Words::of(error, row.value(0).toString());
            }
        });
    return contents;
}

std::optional<nes::Region> Database::usualRegion() const {
    const QVariantList most = m_connection->row(
        "SELECT region FROM (SELECT region, score - start_score AS earned FROM games WHERE mine "
        "AND "
        "NOT deleted AND NOT idle AND game = 'nes' AND drill != 'mistakes' ORDER BY started_at "
        "DESC "
        "LIMIT 50) GROUP BY region ORDER BY count(*) DESC, sum(earned) DESC LIMIT 1");
    return most.isEmpty()
               ? std::nullopt
               : std::optional(keys::region.valueNamed(most.first().toString().toStdString()));
}

std::vector<std::int64_t> Database::gameIds() const {
    std::vector<std::int64_t> ids;
    m_connection->forEachRow(
        "SELECT id FROM games WHERE NOT deleted ORDER BY started_at, id", {},
        [&ids](const QSqlQuery& row) { ids.push_back(row.value(0).toLongLong()); });
    return ids;
}

std::vector<GameRow> Database::gameRows(std::span<const std::int64_t> ids) const {
    QVariantList values;
    for (const std::int64_t id : ids)
        values << toVariant(id);
    std::vector<GameRow> rows;
    rows.reserve(ids.size());
    m_connection->forEachRow("SELECT " + fullRowNames + " FROM games WHERE id IN " +
                                 placeholdersFor(values) + " ORDER BY started_at, id",
                             values, [&rows](const QSqlQuery& row) {
                                 rows.push_back(readRow<GameRow>(row, fullRowColumns));
                             });
    return rows;
}

std::optional<std::int64_t> Database::idOf(const std::string& fingerprint) const {
    std::optional<std::int64_t> id;
    fromVariant(
        m_connection->row("SELECT id FROM games WHERE fingerprint = ?", {toVariant(fingerprint)})
            .value(0),
        id);
    return id;
}

std::int64_t Database::gameCount() const {
    return m_connection->scalar("SELECT count(*) FROM games").toLongLong();
}

QVariantList Database::cellsOf(const QString& columns, std::int64_t id) const {
    QVariantList row =
        m_connection->row("SELECT " + columns + " FROM games WHERE id = ?", {toVariant(id)});
    if (row.isEmpty())
        throw StorageError(tr("That game is no longer in the history."),
                           StorageError::Kind::Refused);
    return row;
}

LoggedGame Database::loggedGame(std::int64_t id) const {
    return readRow<LoggedGame>(cellsOf(loggedNames, id), loggedColumns);
}

GameRecord Database::record(std::int64_t id, bool withFile) const {
    auto record = readRow<GameRecord>(cellsOf(recordNames, id), recordColumns);
    record.entry.id = id;
    if (!withFile)
        return record;
    const std::optional<GameFile> file = fileOf(id);
    if (!file)
        throw StorageError(tr("The replay of game %1, of %2, is damaged. Importing its file again, "
                              "or restoring a backup, repairs it.")
                               .arg(QString::number(id), Words::dateTime(record.entry.startedAt)),
                           StorageError::Kind::Refused);
    record.file = *file;
    return record;
}

std::optional<GameFile> Database::fileOf(std::int64_t id) const {
    const QVariantList row = cellsOf("file_id, file_part, region", id);
    std::optional<GameFile> file = m_files.find(row[0].toLongLong());
    if (file) {
        file->part = row[1].toInt();
        file->region = keys::region.valueNamed(row[2].toString().toStdString());
    }
    return file;
}

bool Database::hasPlayedGameAt(std::int64_t startedAt) const {
    return m_connection
        ->scalar("SELECT 1 FROM games WHERE started_at = ? AND source = 'played'",
                 {toVariant(startedAt)})
        .isValid();
}

} // namespace rightwell
