#pragma once

#include "nes/region.h"
#include "rule_set.h"

#include <algorithm>
#include <array>
#include <optional>

namespace rightwell::nes {

inline constexpr int killScreen = 29;
inline constexpr int highestLevel = traitsOf(RuleSet::Nes).highestLevel;

enum class LevelUps : std::uint8_t { Cartridge, EveryTenLines, Never };

/// A level and a line count, with the rule by which cleared lines raise the level.
struct Progress {
    int level = 0;
    int lines = 0;
    LevelUps levelUps = LevelUps::Cartridge;

    /// Counts one line, and says whether the level went up.
    bool addLine();
    void addLines(int count);
    /// The line count at which the level next changes.
    std::optional<int> nextLevelUp() const;
    /// The line count at which `target`, a level above this one, comes.
    std::optional<int> linesAtLevel(int target) const;
    bool operator==(const Progress&) const = default;
};

namespace detail {
using Gravity = std::array<std::uint8_t, killScreen + 1>;
inline constexpr Gravity ntscGravity{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                                     4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
inline constexpr Gravity palGravity{36, 32, 29, 25, 22, 18, 15, 11, 7, 5, 4, 4, 4, 3, 3,
                                    3,  2,  2,  2,  1,  1,  1,  1,  1, 1, 1, 1, 1, 1, 1};
} // namespace detail

constexpr int framesPerRow(Region region, int level) {
    const auto& gravity = region == Region::Ntsc ? detail::ntscGravity : detail::palGravity;
    return gravity[std::min(level, killScreen)];
}

/// The first level above `level` on which pieces fall faster.
std::optional<int> nextFasterLevel(Region region, int level);

} // namespace rightwell::nes
