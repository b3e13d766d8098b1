#pragma once

#include "buttons.h"
#include "nes/region.h"
#include "setup/option_values.h"

namespace rightwell {

/// The NES and the Game Boy have the first two, and DX the rest.
enum class GameType : std::uint8_t { A, B, Marathon, Ultra, FortyLines };
inline constexpr std::array<std::string_view, 5> gameTypeNames{"a", "b", "marathon", "ultra",
                                                               "40-lines"};

/// What a qualifier ranks its players by.
enum class QualifierFormat : std::uint8_t { Maxouts, Mean, Best, Points };
inline constexpr std::array<std::string_view, 4> qualifierFormatNames{"maxouts", "mean", "best",
                                                                      "points"};

inline constexpr std::array<std::string_view, 2> regionNames{"ntsc", "pal"};

namespace keys {
inline constexpr OptionKey<nes::Region> region{"region", regionNames};
inline constexpr OptionKey<GameType> mode{"mode", gameTypeNames};
inline constexpr OptionKey<int> startLevel{"start-level"};
inline constexpr OptionKey<int> height{"height"};
inline constexpr OptionKey<std::string_view> scoring{"scoring"};
inline constexpr OptionKey<std::string_view> rng{"rng"};
inline constexpr OptionKey<int> frameCounter{"frame-counter"};
inline constexpr OptionKey<int> spawnCount{"spawn-count"};
inline constexpr OptionKey<int> das{"das"};
inline constexpr OptionKey<int> pushDown{"push-down"};
inline constexpr OptionKey<bool> preview{"preview", zeroOrOne};
inline constexpr OptionKey<std::string_view> held{"held"};
inline constexpr OptionKey<int> qualifierMinutes{"qualifier-minutes"};
inline constexpr OptionKey<int> qualifierBar{"qualifier-bar"};
inline constexpr OptionKey<QualifierFormat> qualifierFormat{"qualifier-format",
                                                            qualifierFormatNames};
inline constexpr OptionKey<int> qualifierGames{"qualifier-games"};
inline constexpr OptionKey<int> qualifierPoints{"qualifier-points"};
inline constexpr OptionKey<int> qualifierStep{"qualifier-step"};
inline constexpr OptionKey<int> qualifierBreak{"qualifier-break"};
inline constexpr OptionKey<std::string_view> qualifierStart{"qualifier-start"};
inline constexpr OptionKey<std::string_view> assists{"assists"};
inline constexpr OptionKey<int> speed{"speed"};
inline constexpr OptionKey<bool> shortTaps{"short-taps"};
inline constexpr OptionKey<int> displayMillihertz{"display-millihertz"};
inline constexpr OptionKey<std::string_view> drillName{"drill-name"};
inline constexpr OptionKey<std::string_view> date{"date"};
inline constexpr OptionKey<bool> dateApproximate{"date-approximate"};
inline constexpr OptionKey<std::string_view> outcome{"outcome"};
inline constexpr OptionKey<std::int64_t> finalScore{"final-score"};
} // namespace keys

/// The NES cartridge's menus, and what it remembers from before a game.
Options cartridgeOptions();
Options qualifierOptions();
/// What a replay says about its game: when it was played, how it ended, with what help.
Options noteOptions();
Option nameOption(AnyKey key, Role role);
Option dateOption(AnyKey key, Role role);

nes::Region regionOf(const OptionValues& setup);

/// Buttons as a replay spells them: letters out of `UDLRABsS`, or `-`.
std::string spell(Buttons buttons);
std::optional<Buttons> buttonsFrom(std::string_view letters);

/// The nearest time, in milliseconds since 1970, that a replay can hold: from 1970 to 9999.
std::int64_t storableDate(std::int64_t milliseconds);
/// The storable date as `2026-01-31T18:30:00.250Z`, and back.
std::string spellDate(std::int64_t milliseconds);
std::optional<std::int64_t> dateFrom(std::string_view text);

} // namespace rightwell
