#pragma once

#include "coach/profile.h"
#include "settings/settings.h"

namespace rightwell {

/// The hands that the coach assumes: as the player chose them, or else as their games show.
inline coach::Hands playerHands(const Settings& settings, const Logbook& logbook) {
    const coach::Hands shown = coach::handsOf(logbook);
    return {settings.coachHertz < 0 ? shown.hertz : settings.coachHertz,
            settings.coachReaction < 0 ? shown.reaction : settings.coachReaction,
            coach::Hands::usualMissRate,
            settings.coachHertzFrom19 < 0 ? std::nullopt
                                          : std::optional(settings.coachHertzFrom19)};
}

} // namespace rightwell
