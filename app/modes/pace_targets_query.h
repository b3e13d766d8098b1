#pragma once

#include "playback/playback.h"
#include "statistics/pace_targets.h"
#include "storage/history.h"

namespace rightwell {

/// A game's score at each line count from 0, evened out between its clears.
std::vector<std::int64_t> scoreByLines(const Playback& game);

/// Works out, off the GUI thread, the player's chance of a maxout and their best game from
/// `startLevel`, and gives them to `answer` unless `asker` has gone.
void askForPaceTargets(History& history, QObject* asker, const std::string& region, int startLevel,
                       std::function<void(const PaceTargets&)> answer);

} // namespace rightwell
