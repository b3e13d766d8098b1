#include "storage/schema.h"

#include "storage/storage_error.h"

#include <QFileInfo>

namespace rightwell {
namespace {

constexpr int applicationId = 0x52574C4C; // "RWLL"

const QStringList version1{
    R"(CREATE TABLE files (
        id INTEGER PRIMARY KEY,
        sha256 TEXT NOT NULL UNIQUE,
        format TEXT NOT NULL,
        gzipped INTEGER NOT NULL,
        data BLOB NOT NULL))",
    R"(CREATE TABLE qualifiers (
        started_at INTEGER PRIMARY KEY,
        minutes INTEGER NOT NULL,
        bar INTEGER NOT NULL,
        completed INTEGER NOT NULL))",
    R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        fingerprint TEXT NOT NULL UNIQUE,
        file_id INTEGER NOT NULL REFERENCES files,
        file_part INTEGER NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0,
        started_at INTEGER NOT NULL, ended_at INTEGER NOT NULL, date_approximate INTEGER NOT NULL,
        game TEXT NOT NULL, region TEXT NOT NULL,
        drill TEXT NOT NULL, drill_key TEXT NOT NULL, drill_name TEXT NOT NULL,
        source TEXT NOT NULL, outcome TEXT NOT NULL,
        mine INTEGER NOT NULL, full_game INTEGER NOT NULL,
        doubtful INTEGER NOT NULL, flagged INTEGER NOT NULL,
        qualifier INTEGER REFERENCES qualifiers,
        note TEXT NOT NULL, tags TEXT NOT NULL,
        start_level INTEGER NOT NULL, end_level INTEGER NOT NULL,
        start_lines INTEGER NOT NULL, start_score INTEGER NOT NULL,
        score INTEGER NOT NULL, lines INTEGER NOT NULL, bonus INTEGER,
        duration INTEGER NOT NULL, survived INTEGER,
        tetris_rate REAL, efficiency REAL,
        singles INTEGER, doubles INTEGER, triples INTEGER, tetrises INTEGER,
        burn INTEGER, lines_burned INTEGER, burn_cost INTEGER,
        num_pieces INTEGER, num_t INTEGER, num_j INTEGER, num_z INTEGER, num_o INTEGER,
        num_s INTEGER, num_l INTEGER, num_i INTEGER,
        num_droughts INTEGER, max_drought INTEGER, last_drought INTEGER, evenness REAL,
        transition INTEGER, transition_lines INTEGER,
        level_19_score INTEGER, level_19_lines INTEGER,
        level_29_score INTEGER, level_29_lines INTEGER,
        level_39_score INTEGER, level_39_lines INTEGER,
        post_transition INTEGER, killscreen_score INTEGER, killscreen_lines INTEGER,
        maxout_line REAL, ready_spawns INTEGER, readiness REAL,
        das_avg REAL, das_great INTEGER, das_ok INTEGER, das_bad INTEGER, das_losses INTEGER,
        tap_hz REAL,
        clears TEXT NOT NULL, stack_before_transition TEXT NOT NULL))",
    "CREATE INDEX games_by_time ON games (started_at)",
    "CREATE INDEX games_by_file ON games (file_id)",
    "CREATE INDEX games_deleted ON games (deleted) WHERE deleted",
    R"(CREATE TABLE drills (
        name TEXT PRIMARY KEY,
        replay TEXT NOT NULL))",
    R"(CREATE TABLE bursts (
        at INTEGER PRIMARY KEY,
        region TEXT NOT NULL,
        taps INTEGER NOT NULL,
        hertz INTEGER NOT NULL,
        to_the_right INTEGER NOT NULL))",
};

// The Game Boy's and DX's figures, matches, and the coach.
const QStringList version2{
    "ALTER TABLE games ADD profile INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD level_20_score INTEGER",
    "ALTER TABLE games ADD level_20_lines INTEGER",
    "ALTER TABLE games ADD drop_points INTEGER",
    "ALTER TABLE games ADD power INTEGER",
    "ALTER TABLE games ADD rounds_won INTEGER",
    "ALTER TABLE games ADD rounds_lost INTEGER",
    "ALTER TABLE games ADD graded INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD accuracy_before REAL",
    "ALTER TABLE games ADD accuracy_after REAL",
    "ALTER TABLE games ADD reaction INTEGER",
    R"(CREATE TABLE mistakes (
        fingerprint TEXT NOT NULL REFERENCES games (fingerprint) ON DELETE CASCADE,
        piece INTEGER NOT NULL,
        loss INTEGER NOT NULL,
        mended INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (fingerprint, piece)))",
};

void backUp(const Connection& connection, int version) {
    const QString stem = connection.path() + ".v" + QString::number(version);
    QString path = stem + ".backup";
    for (int attempt = 2; QFileInfo::exists(path); ++attempt)
        path = stem + '-' + QString::number(attempt) + ".backup";
    connection.copyTo(path);
}

} // namespace

const Migrations& migrations() {
    static const Migrations steps{version1, version2};
    return steps;
}

int schemaVersion(const Connection& connection, qsizetype newest) {
    // One statement, so that another program making the history cannot get between the reads.
    QSqlQuery query =
        connection.run("SELECT user_version, application_id, (SELECT count(*) FROM "
                       "sqlite_master) FROM pragma_user_version, pragma_application_id");
    query.next();
    const int version = query.value(0).toInt();
    const bool empty = version == 0 && query.value(2).toInt() == 0;
    if (!empty && (query.value(1).toInt() != applicationId || version < 1))
        throw StorageError(
            QCoreApplication::translate("Schema",
                                        "%1 is not a Rightwell history. It has been left as it is.")
                .arg(connection.path()));
    if (version > newest)
        throw StorageError(
            QCoreApplication::translate(
                "Schema",
                "The history %1 is from a newer version of Rightwell. It has been left as it is.")
                .arg(connection.path()));
    return version;
}

void migrate(const Connection& connection, const Migrations& steps) {
    const int found = schemaVersion(connection, steps.size());
    if (found == steps.size())
        return;
    if (found > 0)
        backUp(connection, found);
    connection.transaction([&] {
        // Asked again: another program may have got there first.
        for (int version = schemaVersion(connection, steps.size()); version < steps.size();
             ++version) {
            for (const QString& statement : steps[version])
                connection.run(statement);
        }
        connection.run("PRAGMA application_id = " + QString::number(applicationId));
        connection.run("PRAGMA user_version = " + QString::number(steps.size()));
    });
}

} // namespace rightwell
