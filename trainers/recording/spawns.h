#pragma once

#include "recording/recording.h"

#include <span>

namespace rightwell {

/// The pieces that appeared, in order, by the best evidence that the frames hold: the counters,
/// the current piece or the board. At least one. The board says nothing after `endFrame`.
std::vector<Spawn> findSpawns(std::span<const ngf::Frame> frames, std::span<const Payment> payments,
                              int endFrame);

} // namespace rightwell
