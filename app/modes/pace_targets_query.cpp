#include "modes/pace_targets_query.h"

#include "files/game_files.h"
#include "storage/past_games.h"

namespace rightwell {

std::vector<std::int64_t> scoreByLines(const Playback& game) {
    const Figures figures = game.at(game.lastFrame()).figures;
    std::vector<std::int64_t> scores(figures.startLines + 1, figures.startScore);
    // A game that was taken over also has the clears of the one that it came from.
    const auto& clears = game.clears();
    auto own = clears.end();
    for (int rows = figures.lines - figures.startLines; rows > 0 && own != clears.begin();)
        rows -= (--own)->rows;
    for (const ClearMark& clear : std::span(own, clears.end())) {
        const std::int64_t before = scores.back();
        for (int row = 1; row <= clear.rows; ++row)
            scores.push_back(before + (clear.score - before) * row / clear.rows);
    }
    scores.back() = figures.score;
    return scores;
}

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
