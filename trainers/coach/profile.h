#pragma once

#include "coach/hands.h"
#include "logbook/logbook.h"

namespace rightwell::coach {

/// The hands that the player's own latest games show. With no games: DAS, and a usual reaction.
Hands handsOf(const Logbook& logbook);

} // namespace rightwell::coach
