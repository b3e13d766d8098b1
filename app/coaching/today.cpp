#include "coaching/today.h"

#include "storage/losses.h"
#include "storage/mistakes.h"
#include "storage/past_games.h"

namespace rightwell {

Today Today::of(const Database& database, const Goal& goal, coach::Hands hands, nes::Region region,
                std::int64_t now) {
    const std::vector<PastGame> past = recentGames(database, region);
    const std::vector<StudiedGame> studied = studiedGames(database, region);
    Today today{goal,
                !past.empty(),
                GoalChance::of(goal, region, past, now),
                weaknessesOf(studied),
                {region, usualStartLevel(past), hands.at(2).usesDas()},
                hands,
                Budget::of(past, usualStartLevel(past), region, goal.scoreNeeded()),
                {},
                {}};
    today.player.duePositions = int(dueMistakes(database, now, region).size());
    std::ranges::transform(past, std::back_inserter(today.chanceDates), &PastGame::startedAt);
    std::ranges::transform(studied, std::back_inserter(today.weaknessDates),
                           &StudiedGame::startedAt);
    for (const StudiedGame& game :
         std::span(studied).last(std::min(studied.size(), Weakness::latestGames))) {
        if (!game.isWhole)
            continue;
        today.player.reachesTheEnd |= reachesTheEnd(game.lines);
        today.player.hasABest |= game.startLevel == today.player.startLevel;
    }
    return today;
}

} // namespace rightwell
