#pragma once

#include "engine/hands.h"
#include "logbook/logbook.h"

namespace rightwell::coach {

/// What the player's latest games show of their hands. What they do not show is absent.
struct MeasuredHands {
    static MeasuredHands of(const Logbook& logbook);

    /// With the usual value for whatever is absent.
    Hands orUsual() const;

    std::optional<int> hertz;
    std::optional<int> hertzFrom19;  ///< Only where it is plainly another speed.
    std::optional<int> leftSlowerBy; ///< Likewise.
    std::optional<int> reaction;
    std::optional<int> missRateLeft;
    std::optional<int> missRateRight;
};

} // namespace rightwell::coach
