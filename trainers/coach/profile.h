#pragma once

#include "coach/hands.h"
#include "logbook/logbook.h"

namespace rightwell::coach {

/// The hands that the player's own latest games show. With no games: DAS, with a usual reaction and
/// a usual rate of misses.
Hands handsOf(const Logbook& logbook);

} // namespace rightwell::coach
