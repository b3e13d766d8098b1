#pragma once

#include "window/browsing.h"

namespace rightwell::testing {

inline const Match& matchOf(Harness& app) {
    return *app.live().playthrough().match();
}

/// Stops on a round's first frame, however long another thread takes to play the rival's round.
inline void beginRound(Browsing& app) {
    app.await([&app] {
        app.perform({{}, {Button::A}, {}});
        return matchOf(app).status().stage == Match::Stage::CountIn;
    });
    app.playUntil([&app] { return matchOf(app).status().stage == Match::Stage::Playing; });
}

} // namespace rightwell::testing
