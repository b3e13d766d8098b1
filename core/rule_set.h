#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rightwell {

enum class RuleSet : std::uint8_t { Nes, GameBoy, Dx };
inline constexpr std::array allRuleSets{RuleSet::Nes, RuleSet::GameBoy, RuleSet::Dx};

/// As replays, the history and the command line spell them.
inline constexpr std::array<std::string_view, 3> ruleSetNames{"nes", "gb", "dx"};

constexpr std::string_view nameOf(RuleSet rules) {
    return ruleSetNames[std::size_t(rules)];
}

/// Any other name is the NES.
constexpr RuleSet ruleSetNamed(std::string_view name) {
    for (const RuleSet rules : allRuleSets) {
        if (name == nameOf(rules))
            return rules;
    }
    return RuleSet::Nes;
}

/// What the rest of the program needs to know of a rule set. What depends on the game in play,
/// such as the frame rate or the rows of the well, comes from `Game` and `View`.
struct RuleSetTraits {
    int scoreDigits = 6;
    std::int64_t scoreCap = 999'999;
    int highestLevel = 0;
    bool hasKillScreen = false;  ///< If so, the milestones are levels 19, 29 and 39, not 20.
    bool paysAtNewLevel = false; ///< A clear that raises the level is paid at the new level.
    bool hasRegions = false;
    bool hasTrainers = false;
    bool hasPace = false;
    bool hasCoach = false;
    bool measuresHands = false;     ///< DAS at each spawn, and the rate of taps.
    bool hasSharedSeeds = false;    ///< Players pass a seed on, so it is worth showing.
    bool addsTenLevelsOnA = false;  ///< Holding A with Start, in the level menu.
    bool garblesHighLevels = false; ///< The cartridge shows levels from 30 on as other symbols.
    bool flashesBorder = false;     ///< On a Tetris.
    bool matchOnPoints = false;     ///< Otherwise a match is a race for lines, with garbage.
    /// A button that is already held on the first frame counts as a fresh press.
    bool heldButtonsPressAtStart = false;
    bool paysAtNextSpawn =
        false; ///< A clear's points and level-up come just before the next piece.
};

inline constexpr std::array ruleSetTraits{
    RuleSetTraits{.highestLevel = 255,
                  .hasKillScreen = true,
                  .paysAtNewLevel = true,
                  .hasRegions = true,
                  .hasTrainers = true,
                  .hasPace = true,
                  .hasCoach = true,
                  .measuresHands = true,
                  .hasSharedSeeds = true,
                  .addsTenLevelsOnA = true,
                  .garblesHighLevels = true,
                  .flashesBorder = true,
                  .matchOnPoints = true},
    RuleSetTraits{.highestLevel = 20, .heldButtonsPressAtStart = true, .paysAtNextSpawn = true},
    RuleSetTraits{.scoreDigits = 7,
                  .scoreCap = 9'999'999,
                  .highestLevel = 30,
                  .heldButtonsPressAtStart = true}};

constexpr const RuleSetTraits& traitsOf(RuleSet rules) {
    return ruleSetTraits[std::size_t(rules)];
}

/// The highest score that the cartridge can show. To reach it is a maxout.
constexpr std::int64_t scoreCapOf(RuleSet rules) {
    return traitsOf(rules).scoreCap;
}

/// What a clear of 0-4 rows pays in all three games, before the level multiplies it.
constexpr int basePoints(int rows) {
    return std::array{0, 40, 100, 300, 1200}[rows];
}

constexpr std::int64_t clearPoints(int rows, int level) {
    return std::int64_t{basePoints(rows)} * (level + 1);
}

} // namespace rightwell
