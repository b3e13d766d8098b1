#pragma once

#include "well.h"

/// What can be said of the locked cells alone.
namespace rightwell {

/// Four rows lack only the same column, which is open to the top and closed below them.
bool isTetrisReady(const Well& well);
/// Ready in the right-hand column, with a well two wide above that.
bool isDoubleWell(const Well& well);
/// No covered holes, and no column higher than the one to its left.
bool isCleanSlope(const Well& well);

} // namespace rightwell
