#include "storage/grades.h"

#include "coach/version.h"
#include "drills/takeover.h"
#include "files/game_files.h"
#include "setup/game_options.h"
#include "storage/columns.h"

namespace rightwell {
namespace {

constexpr std::size_t mistakesKeptOfAGame = 5;
constexpr int gamesSearchedForMistakes = 30;
constexpr int mistakesInADrill = 10;

std::vector<coach::Grade> costliestOf(std::vector<coach::Grade> grades) {
    // Bad placements close together, as in a top-out, count as one mistake.
    constexpr int piecesApart = 5;
    std::ranges::stable_sort(grades, std::greater{}, &coach::Grade::loss);
    std::vector<coach::Grade> kept;
    for (const coach::Grade& grade : grades) {
        const auto isNear = [&grade](const coach::Grade& other) {
            return std::abs(other.piece - grade.piece) < piecesApart;
        };
        if (grade.mark >= coach::Mark::Mistake && kept.size() < mistakesKeptOfAGame &&
            std::ranges::none_of(kept, isNear))
            kept.push_back(grade);
    }
    return kept;
}

} // namespace

void storeGrades(Database& database, std::int64_t id, const GradedGame& game) {
    const Connection& connection = database.connection();
    connection.transaction([&] {
        connection.run("UPDATE games SET graded = 1, accuracy_before = ?, accuracy_after = ?, "
                       "reaction = ?, coach_version = ? WHERE id = ?",
                       {toVariant(game.summary.accuracyBefore),
                        toVariant(game.summary.accuracyAfter), toVariant(game.summary.reaction),
                        coach::coachVersion, toVariant(id)});
        // Mended positions are kept, so that no coach asks for them again.
        connection.run("DELETE FROM mistakes WHERE NOT mended AND fingerprint = (SELECT "
                       "fingerprint FROM games WHERE id = ?)",
                       {toVariant(id)});
        for (const coach::Grade& grade : costliestOf(game.grades))
            connection.run("INSERT OR IGNORE INTO mistakes (fingerprint, piece, loss) SELECT "
                           "fingerprint, ?, ? FROM games WHERE id = ?",
                           {grade.piece, toVariant(grade.loss), toVariant(id)});
    });
}

std::vector<Mistake> unmendedMistakes(const Database& database) {
    std::vector<Mistake> mistakes;
    database.connection().forEachRow(
        "SELECT id, piece, loss, started_at, fingerprint FROM mistakes "
        "JOIN (SELECT id, fingerprint, started_at FROM games WHERE mine AND "
        "graded AND NOT deleted AND NOT flagged AND game = 'nes' AND drill != 'mistakes' ORDER BY "
        "started_at DESC LIMIT ?) USING (fingerprint) WHERE NOT mended ORDER BY loss DESC LIMIT ?",
        {gamesSearchedForMistakes, mistakesInADrill}, [&mistakes](const QSqlQuery& row) {
            mistakes.push_back({row.value(0).toLongLong(),
                                row.value(4).toString().toStdString(),
                                row.value(1).toInt(),
                                row.value(2).toLongLong(),
                                row.value(3).toLongLong(),
                                {}});
        });
    std::vector<Mistake> playable;
    for (Mistake& mistake : mistakes) {
        // One damaged game must not take the whole drill away.
        const std::optional<GameFile> file = database.fileOf(mistake.game);
        if (!file)
            continue;
        mistake.start = playbackOf(*file)->takeover(mistake.piece, true);
        mistake.start.setup.remove(keys::speed);
        mistake.start.setup.set(keys::onePiece, true);
        playable.push_back(std::move(mistake));
    }
    return playable;
}

void markMended(Database& database, const Mistake& mistake) {
    database.connection().run("UPDATE mistakes SET mended = 1 WHERE piece = ? AND fingerprint = ?",
                              {mistake.piece, toVariant(mistake.fingerprint)});
}

} // namespace rightwell
