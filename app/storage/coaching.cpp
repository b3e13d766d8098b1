#include "storage/coaching.h"

#include "storage/columns.h"
#include "storage/import.h"
#include "storage/recorded_games.h"

#include <QFile>

namespace rightwell {
namespace {

constexpr std::size_t mistakesKeptOfAGame = 5;
constexpr int gamesSearchedForMistakes = 30;
constexpr int mistakesInADrill = 10;

} // namespace

const coach::Network& coachNetwork() {
    static const std::unique_ptr<coach::Network> network = [] {
        QFile file(":/coach.weights");
        auto read = coach::Network::from(
            file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
        if (!read)
            qFatal("resources/coach.weights does not fit the network");
        return read;
    }();
    return *network;
}

std::vector<coach::Turn> turnsOf(const GameFile& file) {
    return file.format == GameFile::Format::Ngf ? coach::turnsOf(recordingIn(file))
                                                : coach::turnsOf(replayFrom(file.bytes));
}

GradedGame graded(const GameRecord& record, coach::Hands own) {
    const std::vector<coach::Turn> turns = turnsOf(record.file);
    GradedGame game{own, {}, {}};
    if (record.entry.source != Source::Played)
        game.hands.hertz = coach::handsShownBy(turns).hertz;
    game.grades = coach::gradesOf(turns, coachNetwork(), game.hands);
    game.card = {true, coach::accuracyOf(game.grades, false), coach::accuracyOf(game.grades, true),
                 coach::reactionShownBy(turns)};
    return game;
}

void storeGrades(Database& database, std::int64_t id, const GradedGame& game) {
    std::vector<coach::Grade> worst;
    std::ranges::copy_if(game.grades, std::back_inserter(worst), [](const coach::Grade& grade) {
        return grade.mark >= coach::Mark::Mistake;
    });
    std::ranges::stable_sort(worst, std::greater{}, &coach::Grade::loss);
    worst.resize(std::min(worst.size(), mistakesKeptOfAGame));

    const Connection& connection = database.connection();
    connection.transaction([&] {
        connection.run("UPDATE games SET graded = 1, accuracy_before = ?, accuracy_after = ?, "
                       "reaction = ? WHERE id = ?",
                       {toVariant(game.card.accuracyBefore), toVariant(game.card.accuracyAfter),
                        toVariant(game.card.reaction), toVariant(id)});
        for (const coach::Grade& grade : worst)
            connection.run("INSERT OR IGNORE INTO mistakes (fingerprint, piece, loss) SELECT "
                           "fingerprint, ?, ? FROM games WHERE id = ?",
                           {grade.piece, toVariant(grade.loss), toVariant(id)});
    });
}

std::vector<Mistake> unmendedMistakes(const Database& database) {
    std::vector<Mistake> mistakes;
    database.connection().forEachRow(
        "SELECT id, piece, loss, started_at FROM mistakes "
        "JOIN (SELECT id, fingerprint, started_at FROM games WHERE mine AND "
        "graded AND NOT deleted AND NOT flagged AND game = 'nes' AND drill != 'mistakes' ORDER BY "
        "started_at DESC LIMIT ?) USING (fingerprint) WHERE NOT mended ORDER BY loss DESC LIMIT ?",
        {gamesSearchedForMistakes, mistakesInADrill}, [&mistakes](const QSqlQuery& row) {
            mistakes.push_back({row.value(0).toLongLong(),
                                row.value(1).toInt(),
                                row.value(2).toLongLong(),
                                row.value(3).toLongLong(),
                                {}});
        });
    for (Mistake& mistake : mistakes) {
        mistake.start =
            playbackOf(database.record(mistake.game).file)->takeover(mistake.piece, true);
        mistake.start.setup.remove("speed");
        mistake.start.setup.set("one-piece", "yes");
    }
    return mistakes;
}

void markMended(Database& database, const Mistake& mistake) {
    database.connection().run("UPDATE mistakes SET mended = 1 WHERE piece = ? AND fingerprint = "
                              "(SELECT fingerprint FROM games WHERE id = ?)",
                              {mistake.piece, toVariant(mistake.game)});
}

} // namespace rightwell
