#pragma once

#include "playback/playback.h"
#include "statistics/pace_targets.h"
#include "storage/history.h"

namespace rightwell {

/// A game's score at each line count from 0, evened out between its clears.
std::vector<std::int64_t> scoreByLines(const Playback& game);

/// The player's chance of a maxout, and their best NES game from `startLevel`.
QFuture<PaceTargets> queryPaceTargets(History& history, nes::Region region, int startLevel);

} // namespace rightwell
