#pragma once

#include "drills/seed.h"
#include "games/setup.h"
#include "well.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<bool> heart{"heart", zeroOrOne};
inline constexpr OptionKey<bool> level20{"level-20"};
inline constexpr OptionKey<int> profile{"profile"};
/// The handhelds' seed is a number, under the same name as the NES's six hex digits.
inline constexpr OptionKey<std::int64_t> handheldSeed{seed.text};
} // namespace keys

inline constexpr const char* handheldHeightHelp =
    TRANSLATABLE("Rules", "Two rows of garbage to start on for each step.");

/// The menus of each cartridge, and what a set-up can say beyond them.
Options gameBoyOptions();
Options dxOptions();
/// Throws BadInput if the set-up's options do not go together.
void validateHandheld(const Setup& setup);

/// 18 rows of three hex digits, as a header and a trace spell them.
std::optional<Well> handheldBoardFrom(std::string_view digits);
std::string spellHandheldBoard(const Well& well);

} // namespace rightwell
