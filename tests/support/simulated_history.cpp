#include "support/simulated_history.h"

#include "coaching/grading.h"
#include "drills/transition.h"
#include "player/simulated_player.h"
#include "setup/game_options.h"
#include "storage/database.h"

#include <QDateTime>

namespace rightwell::testing {

std::int64_t addSimulatedGames(const QString& path, int games, std::int64_t until) {
    constexpr int gamesASession = 20;
    constexpr int drillsASession = 8;
    constexpr std::int64_t twoDays = 48 * 3'600'000;
    constexpr std::int64_t breather = 15'000;
    const int sessions = (games + gamesASession - 1) / gamesASession;
    const std::int64_t first = until - sessions * twoDays;
    Database database(path);
    std::int64_t time = first;
    for (int game = 0; game < games; ++game) {
        if (game % gamesASession == 0)
            time = first + game / gamesASession * twoDays;
        const auto player = coach::Person::onRung(8 + 3 * float(game) / float(games),
                                                  {0, coach::Hands::usualReaction});
        Replay start = coach::seededStart(std::uint32_t(game), 18);
        if (game % gamesASession < drillsASession)
            start.setup.set(keys::transition, 5);
        Replay replay = coach::simulate(start, coachWeights(), player, std::uint32_t(game));
        // It stands in for the history's owner.
        replay.setup.remove(keys::assists);
        GameRecord record = recordOf(replay, time);
        record.entry.source = Source::Played;
        record.entry.mine = true;
        record.entry.dateApproximate = false;
        database.add(record);
        time += record.figures.duration + breather;
    }
    return first;
}

std::int64_t addGradedGames(const QString& path, int games, const coach::Person& person,
                            int pieces) {
    constexpr std::int64_t apart = 600'000;
    const std::int64_t first = QDateTime::currentMSecsSinceEpoch() - games * apart;
    Database database(path);
    for (int game = 0; game < games; ++game) {
        Replay replay = coach::simulate(coach::seededStart(std::uint32_t(game), 18), coachWeights(),
                                        person, std::uint32_t(game), {.pieces = pieces});
        replay.setup.remove(keys::assists);
        const GameRecord record = recordOf(replay, first + game * apart);
        storeGrades(database, database.add(record).id, graded(record, person.hands));
    }
    return first;
}

} // namespace rightwell::testing
