#pragma once

#include "coaching/due_positions.h"
#include "teaching/routine.h"

namespace rightwell {

/// What a drill takes from the player's own games.
struct DrillMaterial {
    /// Throws StorageError.
    static DrillMaterial of(const RoutineStep& step, const Database& database, coach::Hands hands,
                            nes::Region region, std::int64_t now);
    static bool isNeededFor(const Setup& setup);

    std::vector<Well> stacks;
    std::vector<DuePosition> positions;
};

/// A stack for one attempt: one of `own` if the set-up asks for those and there are any, and
/// otherwise one that the coach makes up. None for a set-up with no stack.
std::optional<Well> stackFor(const Setup& setup, const std::vector<Well>& own, std::uint32_t seed);

} // namespace rightwell
