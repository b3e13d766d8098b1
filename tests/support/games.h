#pragma once

#include "replay/replay.h"

namespace rightwell::testing {

inline constexpr std::int64_t someEvening = 1'769'884'200'000; // 2026-01-31T18:30:00Z

/// One Tetris on `level`, and then the player left. Each level gives a different game.
Replay shortGame(int level, std::int64_t startedAt = someEvening);

/// Lays nothing but O pieces side by side, and is still alive after `frames`.
Replay endlessGame(int frames);

} // namespace rightwell::testing
