#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rightwell {

enum class RuleSet : std::uint8_t { Nes, GameBoy, Dx };

/// As replays, the history and the command line spell them.
inline constexpr std::array<std::string_view, 3> ruleSetNames{"nes", "gb", "dx"};

constexpr std::string_view nameOf(RuleSet rules) {
    return ruleSetNames[std::size_t(rules)];
}

/// Any other name is the NES.
constexpr RuleSet ruleSetNamed(std::string_view name) {
    return name == nameOf(RuleSet::GameBoy) ? RuleSet::GameBoy
           : name == nameOf(RuleSet::Dx)    ? RuleSet::Dx
                                            : RuleSet::Nes;
}

/// The highest score that the cartridge can show. To reach it is a maxout.
constexpr std::int64_t scoreCapOf(RuleSet rules) {
    return rules == RuleSet::Dx ? 9'999'999 : 999'999;
}

/// What a clear of 0-4 rows pays in all three games, before the level multiplies it.
constexpr int basePoints(int rows) {
    return std::array{0, 40, 100, 300, 1200}[rows];
}

constexpr std::int64_t clearPoints(int rows, int level) {
    return std::int64_t{basePoints(rows)} * (level + 1);
}

} // namespace rightwell
