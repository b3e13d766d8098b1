#pragma once

#include "player/self_play.h"
#include "review/grades.h"

namespace rightwell::coach {

/// Plays on from the spawn of a graded piece, and begins with the grade's better move. `hands` are
/// those that it was graded for.
Replay showBetter(Replay start, const Weights& weights, Hands hands, const Grade& grade, Stop stop);

} // namespace rightwell::coach
