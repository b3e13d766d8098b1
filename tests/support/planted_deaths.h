#pragma once

#include "coach/debrief.h"
#include "replay/replay.h"

namespace rightwell::testing {

/// A simulated game that was made to end for one cause.
struct PlantedDeath {
    Replay replay;
    coach::Hands hands;
    std::optional<int> piece; ///< The one that was spoiled, if it was one piece.
};

inline constexpr std::array plantableCauses{
    GameCause::Late,    GameCause::DasLost, GameCause::Drought,   GameCause::TooHigh,
    GameCause::Decline, GameCause::GaveUp,  GameCause::KillScreen};

/// None if the game of this seed lived through it.
std::optional<PlantedDeath> plantDeath(GameCause cause, std::uint32_t seed,
                                       const coach::Network& network);

} // namespace rightwell::testing
