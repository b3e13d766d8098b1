#pragma once

#include "engine/costs.h"

namespace rightwell::coach {

/// Hands must set off before they can use the preview. This finds the best way to, and gives those
/// of the promising `candidates` that can still be reached from it, which it moves to the front.
/// The candidates are placements of `reach`'s last search.
std::span<Candidate> openAfterReaction(std::span<Candidate> candidates, const Reach& reach,
                                       const Horizon& horizon);

} // namespace rightwell::coach
