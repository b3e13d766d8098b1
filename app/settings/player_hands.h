#pragma once

#include "player/profile.h"
#include "settings/settings.h"

namespace rightwell {

/// The player as the coach takes them: with the hands that they chose, or else that their games
/// show, and with their skill if their games or their typed best tell it.
coach::Hands playerHands(const Settings& settings, const Logbook& logbook);

} // namespace rightwell
