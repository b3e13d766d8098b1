#pragma once

#include "logbook/logbook.h"
#include "player/simulated_player.h"

/// Simulated players of a known strength. A strength is the median score of games from level 18.
namespace rightwell::coach {

/// Up to a maxout it plays with DAS, and beyond that it taps.
SimulatedPlayer playerOfStrength(std::int64_t score);
/// With these hands, and as near to this strength as they allow.
SimulatedPlayer playerOfStrength(std::int64_t score, Hands hands);

inline constexpr std::size_t fewestGamesForStrength = 5;
/// The median of the player's latest full NES games: those from level 18 if there are enough, and
/// otherwise any. None with too few.
std::optional<std::int64_t> strengthOf(const Logbook& logbook);

} // namespace rightwell::coach
