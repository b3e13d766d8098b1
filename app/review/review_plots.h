#pragma once

#include "charts/plot.h"
#include "play/readouts.h"
#include "review/playback.h"

namespace rightwell {

/// A game's score by lines, beside the pace of `target` and the best game of `yardstick`.
Plot scorePlot(const Playback& game, int target, const Yardstick& yardstick);

/// The chance of a maxout at the start and after each clear, over the game's milliseconds.
Points chanceAlong(const Playback& game, const Yardstick& yardstick);

} // namespace rightwell
