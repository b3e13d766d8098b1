#pragma once

#include "replay/replay.h"

#include <iosfwd>

namespace rightwell {

/// Writes the column names, then a tab-separated row for the state after each frame.
void writeTrace(const Replay& replay, std::ostream& out);

} // namespace rightwell
