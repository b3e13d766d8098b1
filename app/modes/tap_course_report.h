#pragma once

#include "modes/verdict.h"

namespace rightwell {

/// What a run of the Tap Course has shown of the player's hands.
class TapCourseReport {
    Q_DECLARE_TR_FUNCTIONS(TapCourseReport)

public:
    /// It leaves the verdict on any other game alone.
    static void addTo(Verdict& verdict, const LiveGame& game);
};

} // namespace rightwell
