#pragma once

#include "replay/replay.h"
#include "review/debrief.h"

namespace rightwell::testing {

/// A simulated game that was made to end for one cause.
struct PlantedDeath {
    Replay replay;
    coach::Hands hands;
    std::optional<int> piece; ///< The one that was spoiled, if it was one piece.
};

inline constexpr std::array plantableCauses{Cause::Late,      Cause::DasLost, Cause::Drought,
                                            Cause::TooHigh,   Cause::Decline, Cause::GaveUp,
                                            Cause::KillScreen};

/// None if the game of this seed lived through it.
std::optional<PlantedDeath> plantDeath(Cause cause, std::uint32_t seed,
                                       const coach::Weights& weights);

} // namespace rightwell::testing
