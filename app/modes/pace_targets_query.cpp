#include "modes/pace_targets_query.h"

#include "files/game_files.h"
#include "setup/game_options.h"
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

void askForPaceTargets(History& history, QObject* asker, const std::string& region, int startLevel,
                       std::function<void(const PaceTargets&)> answer) {
    if (!history.loaded()) {
        // The best game is looked up in the contents, which --play does not wait for.
        QObject::connect(
            &history, &History::changed, asker,
            [=, &history] { askForPaceTargets(history, asker, region, startLevel, answer); },
            Qt::SingleShotConnection);
        return;
    }
    const LoggedGame* best = history.logbook().best("nes", region, startLevel);
    const auto query = [region, bestId = best ? best->id : 0](const Database& database) {
        PaceTargets targets;
        const auto odds = std::make_shared<const MaxoutChance>(regionOf({{"region", region}}),
                                                               recentGames(database, region));
        targets.chance = [odds](const nes::Progress& progress, std::int64_t score) {
            return odds->from(progress, score);
        };
        try {
            if (const auto file = bestId != 0 ? database.fileOf(bestId) : std::nullopt)
                targets.bestByLines = scoreByLines(*playbackOf(*file));
        } catch (const BadInput&) {
            // Then there is no best to race. Opening that game says what is wrong with it.
        }
        return targets;
    };
    history.ask(asker, query, std::move(answer));
}

} // namespace rightwell
