#include "replay/snapshot.h"

namespace rightwell {
namespace {

MatchView matchViewOf(const Match& match) {
    MatchView view{match.status(), match.game(1).view()};
    view.againstComputer = match.againstComputer();
    for (const int seat : {0, 1}) {
        if (const handheld::State* state = match.game(seat).handheld())
            view.rowsComing[seat] = state->attacks.due + state->attacks.waiting;
    }
    return view;
}

} // namespace

Snapshot snapshotOf(const Playthrough& playthrough) {
    const Game& game = playthrough.game();
    Snapshot now{game.view(), playthrough.figures(), playthrough.tally().drought()};
    now.goal = game.goal();
    now.remarks = game.remarks();
    if (const NesGame* nes = game.nes()) {
        const nes::State& state = nes->state();
        now.region = state.region;
        now.taps = nes->taps();
        now.crashed = state.phase == nes::Phase::Frozen;
        if (state.mode == nes::Mode::A && nes->trainers().leaveScoringAlone() &&
            !state.tunables.payLevel)
            now.progress = state.progress;
    }
    if (const Match* match = playthrough.match()) {
        now.match = matchViewOf(*match);
        now.view.paused = match->status().paused;
    }
    return now;
}

} // namespace rightwell
