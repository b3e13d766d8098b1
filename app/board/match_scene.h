#pragma once

#include "board/scene.h"
#include "playback/ghost.h"

namespace rightwell {

/// Builds the scenes that have two wells: a match, or a race against a ghost.
class MatchScenes {
    Q_DECLARE_TR_FUNCTIONS(MatchScenes)

public:
    static MatchScene of(const Snapshot& now, const MatchView& match, const Settings& settings);
    static MatchScene ofRace(const Snapshot& now, const GhostView& ghost, const Settings& settings);

private:
    static SeatScene seatOf(int seat, View view, const Rival& rival, nes::Region region,
                            const Settings& settings);
    static std::optional<Notice> sign(const Match::Status& board, int seat);
    /// With a `level`, `lead` is in points and is also shown as Tetrises on that level. Without one
    /// it is in lines.
    static Readout leadOf(std::int64_t lead, std::optional<int> level);
};

} // namespace rightwell
