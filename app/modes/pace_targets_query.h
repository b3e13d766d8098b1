#pragma once

#include "playback/playback.h"
#include "statistics/pace_targets.h"
#include "storage/history.h"

namespace rightwell {

/// The player's chance of a maxout, and their best NES game from `startLevel`.
QFuture<PaceTargets> queryPaceTargets(History& history, nes::Region region, int startLevel,
                                      coach::Hands hands);

} // namespace rightwell
