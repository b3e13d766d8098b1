#pragma once

#include "recording/ngf_frame.h"

#include <span>

namespace rightwell {

/// How many of a game's first frames still show something of the game before it: its curtain, or a
/// figure that the capture had not yet read afresh. At least two frames are left.
std::size_t staleFramesIn(std::span<const ngf::Frame> frames);

} // namespace rightwell
