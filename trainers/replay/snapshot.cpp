#include "replay/snapshot.h"

namespace rightwell {

MatchView matchViewOf(const Match& match) {
    return {match.status(),
            match.game(1).view(),
            {match.game(0).rowsComing(), match.game(1).rowsComing()},
            match.rival()};
}

Snapshot snapshotOf(const Playthrough& playthrough) {
    const Game& game = playthrough.game();
    Snapshot now{game.view(), playthrough.figures(), playthrough.tally().drought()};
    now.scoreAtFinishLine = playthrough.tally().scoreAtFinishLine();
    now.goal = game.goal();
    now.atSpawn = playthrough.tally().boardAtSpawn();
    now.remarks = game.remarks();
    now.region = game.region();
    now.taps = game.taps();
    now.crashed = game.crashed();
    now.progress = game.paceProgress();
    if (const Match* match = playthrough.match()) {
        now.match = matchViewOf(*match);
        now.view.paused = match->status().paused;
    }
    return now;
}

} // namespace rightwell
