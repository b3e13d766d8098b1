#include "modes/pace_targets_query.h"

#include "coaching/grading.h"
#include "files/game_files.h"
#include "playback/ghost.h"
#include "player/skill.h"
#include "storage/past_games.h"

namespace rightwell {

QFuture<PaceTargets> queryPaceTargets(History& history, nes::Region region, int startLevel,
                                      coach::Hands hands) {
    return history.query([region, startLevel, hands](const Database& database,
                                                     const Contents& contents) {
        const LoggedGame* best =
            contents.logbook.best(RuleSet::Nes, region, startLevel, /*withReplay=*/true);
        PaceTargets targets;
        if (const auto games = recentGames(database, region); MaxoutChance::areEnough(games))
            targets.chance.emplace(region, games, startLevel);
        targets.troubleOf = [region, person = coach::withSkill(hands, startLevel, coachWeights())](
                                const BoardAtSpawn& board, const nes::Progress& progress) {
            return coach::troubleOf(board, progress, region, person, coachWeights());
        };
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
