#pragma once

#include "player/profile.h"
#include "settings/settings.h"

namespace rightwell {

/// The hands that the coach assumes: as the player chose them, or else as their games show.
inline coach::Hands playerHands(const Settings& settings, const Logbook& logbook) {
    coach::Hands hands = coach::MeasuredHands::of(logbook).orUsual();
    if (settings.coachHertz >= 0)
        hands.hertz = settings.coachHertz;
    if (settings.coachReaction >= 0)
        hands.reaction = settings.coachReaction;
    if (settings.coachHertzFrom19 >= 0)
        hands.hertzFrom19 = settings.coachHertzFrom19;
    hands.leftSlowerBy = settings.coachLeftSlowerBy;
    return hands;
}

} // namespace rightwell
