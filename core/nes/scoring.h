#pragma once

#include <array>
#include <cstdint>

namespace rightwell::nes {

inline constexpr std::int64_t maxout = 999'999;

/// What a clear of 0-4 rows pays before the level multiplies it.
constexpr int basePoints(int rows) {
    return std::array{0, 40, 100, 300, 1200}[rows];
}

constexpr std::int64_t clearPoints(int rows, int level) {
    return std::int64_t{basePoints(rows)} * (level + 1);
}

/// The score after a piece that was pushed down `rows` rows.
std::int64_t withPushDown(std::int64_t score, int rows);

constexpr int bTypeBonus(int level, int height) {
    return 1000 * (level % 10 + height);
}

enum class Rocket : std::uint8_t { None, Small, Medium, Large, Shuttle, Cathedral };
Rocket rocketFor(std::int64_t score);

} // namespace rightwell::nes
