#pragma once

#include "replay/playthrough.h"

namespace rightwell {

/// One frame of a game with its figures so far: all that the screen needs, live or in review.
struct Snapshot {
    View view;
    Figures figures;
    int drought = 0;
    nes::Region region = nes::Region::Ntsc;
    std::optional<nes::Progress> progress; ///< None in B-Type, where the level never moves.
    std::optional<TapReading> taps;        ///< None in a recording without buttons.
    std::optional<int> goal;               ///< The line count to survive to.
    std::vector<Remark> remarks = {};
    bool crashed = false; ///< The picture is frozen, as a crashed console's is.
};

inline Snapshot snapshotOf(const Playthrough& playthrough) {
    const Game& game = playthrough.game();
    const nes::State& state = game.state();
    return {game.view(),
            playthrough.figures(),
            playthrough.tally().drought(),
            state.region,
            state.mode == nes::Mode::A ? std::optional(state.progress) : std::nullopt,
            game.taps(),
            game.trainers().get<Survival>()->goal(),
            game.trainers().remarks(state),
            state.phase == nes::Phase::Frozen};
}

} // namespace rightwell
