#pragma once

#include "well.h"

/// What can be said of the locked cells alone.
namespace rightwell {

/// Four rows lack only the same column, which is open to the top and closed below them.
bool isTetrisReady(const Well& well);

} // namespace rightwell
