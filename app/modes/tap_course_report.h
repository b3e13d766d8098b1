#pragma once

#include "modes/verdict.h"

namespace rightwell {

/// What a run of the Tap Course has shown of the player's hands.
class TapCourseReport {
    Q_DECLARE_TR_FUNCTIONS(TapCourseReport)

public:
    /// Does nothing unless the game is a Tap Course.
    static void addTo(Verdict& verdict, const LiveGame& game);
};

} // namespace rightwell
