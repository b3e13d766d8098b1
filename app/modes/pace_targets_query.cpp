#include "modes/pace_targets_query.h"

#include "files/game_files.h"
#include "playback/ghost.h"
#include "storage/past_games.h"

namespace rightwell {

QFuture<PaceTargets> queryPaceTargets(History& history, nes::Region region, int startLevel) {
    return history.query([region, startLevel](const Database& database, const Contents& contents) {
        const LoggedGame* best =
            contents.logbook.best(RuleSet::Nes, region, startLevel, /*withReplay=*/true);
        PaceTargets targets;
        if (const auto games = recentGames(database, region); MaxoutChance::areEnough(games))
            targets.chance.emplace(region, games, startLevel);
        try {
            if (const auto file = best ? database.fileOf(best->id) : std::nullopt)
                targets.bestByLines = scoreByLines(*playbackOf(*file));
        } catch (const BadInput&) {
            // Then there is no best to race. Opening that game says what is wrong with it.
        }
        return targets;
    });
}

} // namespace rightwell
