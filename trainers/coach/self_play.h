#pragma once

#include "coach/advisor.h"
#include "replay/replay.h"

namespace rightwell::coach {

struct Stop {
    std::optional<int> lines = {};
    std::optional<int> pieces = {};
};

/// Plays on from the end of `start`, by pressing buttons, until it tops out or comes to `stop`.
Replay playOn(Replay start, const Network& network, Hands hands, Stop stop);

/// Game number `seed` of self-play, from an empty board.
Replay selfPlay(std::uint32_t seed, int level, const Network& network, Hands hands, int lines);

enum class Roughness : std::uint8_t { Clean, Average, Rough };

/// A stack that a player could have on this level, made by playing with slips.
Well likelyStack(std::uint32_t seed, Roughness roughness, int level, const Network& network);

} // namespace rightwell::coach
