#pragma once

#include "rule_set.h"

namespace rightwell::nes {

inline constexpr std::int64_t maxout = scoreCapOf(RuleSet::Nes);

/// The score after a piece that was pushed down `rows` rows.
std::int64_t withPushDown(std::int64_t score, int rows);

constexpr int bTypeBonus(int level, int height) {
    return 1000 * (level % 10 + height);
}

enum class Rocket : std::uint8_t { None, Small, Medium, Large, Shuttle, Cathedral };
Rocket rocketFor(std::int64_t score);

} // namespace rightwell::nes
