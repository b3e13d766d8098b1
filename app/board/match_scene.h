#pragma once

#include "board/scene.h"
#include "playback/ghost.h"

namespace rightwell {

/// The scenes with two wells.
class MatchScenes {
    Q_DECLARE_TR_FUNCTIONS(MatchScenes)

public:
    static MatchScene of(const Snapshot& now, const MatchView& match, const Settings& settings);
    static MatchScene ofRace(const Snapshot& now, const GhostView& ghost, const Settings& settings);

private:
    static SeatScene seatOf(int seat, View view, const Rival& rival, nes::Region region,
                            const Settings& settings);
    static std::optional<Notice> sign(const Match::Status& board, int seat);
    /// In points if there is a level to count Tetrises on, and otherwise in lines.
    static Readout leadOf(std::int64_t lead, std::optional<int> level);
};

} // namespace rightwell
