#include "storage/grades.h"

#include "review/version.h"
#include "storage/columns.h"
#include "storage/losses.h"

namespace rightwell {

void storeGrades(Database& database, std::int64_t id, const GradedGame& game) {
    const Connection& connection = database.connection();
    const MissCounts& misses = game.summary.misses;
    connection.transaction([&] {
        connection.run(
            "UPDATE games SET graded = 1, accuracy_before = ?, accuracy_after = ?, "
            "reaction = ?, tight_left = ?, missed_left = ?, tight_right = ?, "
            "missed_right = ?, cause = ?, losses = ?, coach_version = ? WHERE id = ?",
            {toVariant(game.summary.accuracyBefore), toVariant(game.summary.accuracyAfter),
             toVariant(game.summary.reaction), misses.left.tight, misses.left.missed,
             misses.right.tight, misses.right.missed, toVariant(game.summary.cause),
             game.grades.empty() ? QVariant() : spellLosses(Losses::of(game.grades, game.debrief)),
             coach::coachVersion, toVariant(id)});
        const GradeSummary& summary = game.summary;
        connection.run("UPDATE games SET habit = ?, hertz_left = ?, hertz_right = ?, "
                       "hertz_before_19 = ?, hertz_from_19 = ?, "
                       "in_trouble = coalesce(?, in_trouble) WHERE id = ?",
                       {toVariant(summary.habit), toVariant(summary.hertzLeft),
                        toVariant(summary.hertzRight), toVariant(summary.hertzBefore19),
                        toVariant(summary.hertzFrom19), toVariant(game.endsInTrouble()),
                        toVariant(id)});
        connection.run(
            "DELETE FROM mistakes WHERE NOT mended AND due_at = 0 AND fingerprint = (SELECT "
            "fingerprint FROM games WHERE id = ?)",
            {toVariant(id)});
        for (const coach::Grade& grade : coach::positionsWorthDrilling(game.grades, game.debrief))
            connection.run(
                "INSERT OR IGNORE INTO mistakes (fingerprint, piece, loss, turning_point) SELECT "
                "fingerprint, ?, ?, ? FROM games WHERE id = ?",
                {grade.piece, toVariant(grade.loss), grade == game.debrief.turningPoint,
                 toVariant(id)});
    });
}

} // namespace rightwell
