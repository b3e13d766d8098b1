#include "support/simulated_history.h"

#include "coach/simulated_player.h"
#include "coaching/grading.h"
#include "drills/transition.h"
#include "setup/game_options.h"
#include "storage/database.h"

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
        const double slips = 0.08 - 0.05 * game / games;
        const coach::SimulatedPlayer player{{0, coach::Hands::usualReaction},
                                            coach::SlipRates::typical(slips)};
        Replay start = coach::seededStart(std::uint32_t(game), 18);
        if (game % gamesASession < drillsASession)
            start.setup.set(keys::transition, 5);
        Replay replay = coach::simulate(start, coachNetwork(), player, std::uint32_t(game));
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

} // namespace rightwell::testing
