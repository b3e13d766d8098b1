#pragma once

#include "recording/ngf_frame.h"

namespace rightwell {

/// How much of a game `staleFramesIn` needs to see, in milliseconds from when the previous game's
/// curtain has gone.
inline constexpr std::int64_t lengthOfOpening = 10'000;

/// How many of a game's first frames still show something of the game before it: its curtain, or a
/// figure that the capture had not yet read afresh. At least two frames are left.
std::size_t staleFramesIn(ngf::Frames frames);

} // namespace rightwell
