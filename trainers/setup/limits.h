#pragma once

#include <cstddef>

namespace rightwell {

/// In frames: more than 27 hours of NTSC play.
inline constexpr int longestReplay = 6'000'000;
/// In bytes: room for the longest replay with different buttons on every frame.
inline constexpr std::size_t largestReplayFile = std::size_t{80} * 1024 * 1024;

} // namespace rightwell
