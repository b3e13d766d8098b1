#pragma once

#include "engine/hands.h"

#include <array>

namespace rightwell::coach {

/// How the simulated person fares at each skill, as measured by playing. It turns a score into a
/// skill, and back.
struct Ladder {
    /// It is measured with these hands (0 is DAS), from these levels and at every second rung.
    static constexpr std::array tapping{0, 5, 7, 10, 12, 15, 20, 30};
    static constexpr std::array levels{5, 9, 15, 18, 19};
    static constexpr int lastLine = 500; ///< Of the games that it is measured on.
    static constexpr int steps = Skill::rungs / 2 + 1;
    using ByStep = std::array<float, steps>;
    using Table = std::array<std::array<ByStep, levels.size()>, tapping.size()>;

    /// The skill at which these hands have this median from this level, or the nearest there is.
    Skill skillFor(std::int64_t usual, Hands hands, int level) const;
    /// The same for a mean gap to the coach's choice, as `GapMeter` takes it.
    float rungForGap(double gap, Hands hands, int level) const;
    Skill skillAt(float rung, Hands hands, int level) const;

    Table logMedians{};
    Table logGaps{};
    ByStep linePrices{};
};

} // namespace rightwell::coach
