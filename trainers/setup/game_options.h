#pragma once

#include "buttons.h"
#include "nes/region.h"
#include "setup/setup.h"

namespace rightwell {

/// The NES cartridge's menus, and what it remembers from before a game.
Options cartridgeOptions();
Options qualifierOptions();
/// What a replay says about its game: when it was played, how it ended, with what help.
Options noteOptions();

nes::Region regionOf(const Setup& setup);

/// Buttons as a replay spells them: letters out of `UDLRABsS`, or `-`.
std::string spell(Buttons buttons);
std::optional<Buttons> buttonsFrom(std::string_view letters);

/// The nearest time, in milliseconds since 1970, that a replay can hold: from 1970 to 9999.
std::int64_t storableDate(std::int64_t milliseconds);
/// The storable date as `2026-01-31T18:30:00.250Z`, and back.
std::string spellDate(std::int64_t milliseconds);
std::optional<std::int64_t> dateFrom(std::string_view text);

} // namespace rightwell
