#pragma once

#include "board/scene.h"

namespace rightwell {

class MatchScenes {
    Q_DECLARE_TR_FUNCTIONS(MatchScenes)

public:
    static MatchScene of(const Snapshot& now, const MatchView& match, const Settings& settings);

private:
    static std::optional<Notice> sign(const Match::Status& board, int seat);
    static Readout lead(const View& first, const MatchView& match);
};

} // namespace rightwell
