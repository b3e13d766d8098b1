#include "coaching/today.h"

#include "coaching/course.h"
#include "coaching/due_positions.h"
#include "storage/learning_tables.h"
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
                {}};
    today.player.duePositions = int(dueMistakes(database, now, region).size());
    std::ranges::transform(studied, std::back_inserter(today.weaknessDates),
                           &StudiedGame::startedAt);
    const Learning learning = learningIn(database);
    today.player.hasLessonsLeft = nextLesson(learning, 1) != nullptr;
    today.player.solvesPuzzles = !learning.ratings.empty();
    if (!today.weaknesses.empty() &&
        !learning.passed.contains(lessonFor(today.weaknesses.front().habit).id))
        today.player.untaught = {today.weaknesses.front().habit};
    std::vector<int> lines;
    int games = 0;
    int transitions = 0;
    for (const StudiedGame& game :
         std::span(studied).last(std::min(studied.size(), Weakness::latestGames))) {
        if (!game.isWhole)
            continue;
        ++games;
        if (game.startLevel == today.player.startLevel)
            lines.push_back(game.lines);
        transitions += int(game.lines >= nes::Progress{game.startLevel}.nextLevelUp().value_or(0));
        today.player.reachesTheEnd |= reachesTheEnd(game.lines);
        today.player.hasABest |= game.startLevel == today.player.startLevel;
    }
    today.higherStart = higherStartFor(today.player.startLevel, lines);
    today.player.reachesTransition = reachesTransition(transitions, games);
    return today;
}

void Today::addPictures(const Database& database, std::int64_t now) {
    std::vector<Mistake> due = dueMistakes(database, now, player.region);
    due.resize(std::min<std::size_t>(due.size(), 1));
    for (const DuePosition& position : positionsOf(database, due, hands))
        duePicture = position.question();
    for (std::size_t rank = 0; rank < std::min(habitsShown, weaknesses.size()); ++rank) {
        for (const Weakness::Example& example : weaknesses[rank].examples) {
            const std::vector<DuePosition> found = positionsOf(
                database, {mistakeAt(database, example.game, example.piece, now)}, hands);
            // The player's hands or skill may have changed since their game was graded.
            if (found.empty() || found.front().grade.mark <= coach::Mark::Good)
                continue;
            pictures[rank].emplace(found.front().question()).advice =
                found.front().grade.shown().cells();
            break;
        }
    }
}

} // namespace rightwell
