#pragma once

#include "replay/playthrough.h"

namespace rightwell {

/// What a match adds to the first player's game.
struct MatchView {
    Match::Status status;
    View rival;
    std::array<int, 2> rowsComing{}; ///< The garbage that is on its way to each player.
    Rival who = {};
    bool operator==(const MatchView&) const = default;
};

/// One frame of a game with its figures so far: all that the screen needs, live or in review.
struct Snapshot {
    View view;
    Figures figures;
    int drought = 0;
    nes::Region region = nes::Region::Ntsc;
    /// For working out pace. None unless levels and points come as in the NES's A-Type.
    std::optional<nes::Progress> progress = {};
    std::optional<TapReading> taps = {}; ///< None in a recording without buttons.
    std::optional<int> goal = {};        ///< The line count to survive to.
    std::vector<Remark> remarks = {};
    bool crashed = false; ///< The picture is frozen, as a crashed console's is.
    std::optional<MatchView> match = {};
    std::optional<std::int64_t> scoreAtFinishLine = {};
    BoardAtSpawn atSpawn = {};
};

MatchView matchViewOf(const Match& match);
Snapshot snapshotOf(const Playthrough& playthrough);

} // namespace rightwell
