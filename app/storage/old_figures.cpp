#include "storage/old_figures.h"

#include "files/recorded_games.h"
#include "statistics/possible_scores.h"
#include "storage/columns.h"
#include "storage/recording_copies.h"

namespace rightwell {
namespace {

/// A row of a list has nothing to work out, but may not have been checked against the rules.
void recheckListedGame(Database& database, GameRecord& stored) {
    const Figures& figures = stored.figures;
    if (!stored.entry.drill->fullGame || figures.lines == 0 || stored.origin.cells ||
        figures.score <= PossibleScores()
                             .after(stored.entry.drill->rules, figures.startLevel, figures.lines)
                             .most)
        return;
    stored.entry.doubtful = true;
    database.overwrite(stored);
}

/// Frames that show no play are no game, unless the player has written something about them.
void dropPhantom(Database& database, GameRecord& stored) {
    stored.entry.doubtful = stored.figures.idle = true;
    database.overwrite(stored);
    if (stored.entry.note.empty() && stored.entry.tags.empty())
        database.setDeleted({stored.entry.fingerprint}, true);
}

void recompute(Database& database, std::int64_t id, RecordingSplitter& recordings) {
    database.connection().row("UPDATE games SET figures_version = ? WHERE id = ?",
                              {figuresVersion, toVariant(id)});
    GameRecord stored = database.record(id, /*withFile=*/false);
    if (!stored.entry.hasReplay()) {
        recheckListedGame(database, stored);
        return;
    }
    const std::optional<GameFile> file = database.fileOf(id);
    if (!file)
        return;
    const bool isRecording = file->format == GameFile::Format::Ngf;
    std::optional<GameRecord> fresh;
    try {
        fresh = isRecording ? recordedGame(recordings.gameAlone(*file))
                            : recordOf(replayFrom(file->bytes));
    } catch (const BadInput&) {
        return; // opening the game says what is wrong with it
    }
    if (!fresh) {
        dropPhantom(database, stored);
        return;
    }
    // A replay that no longer gives its stored score keeps its stored figures.
    if (!isRecording && fresh->figures.score != stored.figures.score)
        return;
    if (isRecording && !fresh->file.bytes.isSharedWith(file->bytes))
        database.setFile(id, fresh->file);
    // Grades name pieces by their numbers.
    if (fresh->figures.pieces != stored.figures.pieces)
        database.forgetGrades(id);
    stored.figures = fresh->figures;
    stored.opening = fresh->opening;
    stored.entry.drill = fresh->entry.drill;
    stored.entry.doubtful = fresh->entry.doubtful;
    database.overwrite(stored);
    database.connection().row(
        "UPDATE games SET graded = 0 WHERE id = ? AND cause = 'none' AND (outcome "
        "= 'topped-out' OR outcome != 'finished' AND in_trouble)",
        {toVariant(id)});
}

UpdatedFigures update(Database& database, const QString& condition, int most) {
    UpdatedFigures updated;
    database.connection().forEachRow(
        "SELECT id FROM games WHERE figures_version < ? AND " + condition +
            " ORDER BY figures_version DESC, id DESC LIMIT ?",
        {figuresVersion, most},
        [&updated](const QSqlQuery& row) { updated.ids.push_back(row.value(0).toLongLong()); });
    if (updated.ids.empty())
        return updated;
    database.transaction([&] {
        const auto deleted = [&database] {
            return database.connection().row("SELECT count(*) FROM games WHERE deleted");
        };
        const QVariantList deletedBefore = deleted();
        RecordingSplitter recordings;
        for (const std::int64_t id : updated.ids) {
            recompute(database, id, recordings);
            mergeCopies(database, id);
        }
        updated.hasRemovedAny = deleted() != deletedBefore;
    });
    return updated;
}

} // namespace

void recomputeFigures(Database& database, std::int64_t id) {
    RecordingSplitter recordings;
    recompute(database, id, recordings);
}

bool hasOldFigures(const Database& database) {
    return database.connection()
        .scalar("SELECT 1 FROM games WHERE figures_version < ?", {figuresVersion})
        .isValid();
}

UpdatedFigures updateOldFigures(Database& database, int most) {
    return update(database, "true", most);
}

void updateOldRecordings(Database& database) {
    constexpr int gamesAtATime = 100;
    while (
        !update(database, "drill = 'console' AND source != 'logged'", gamesAtATime).ids.empty()) {
    }
}

} // namespace rightwell
