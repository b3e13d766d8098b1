#pragma once

#include "setup/setup.h"
#include "well.h"

namespace rightwell {

/// The menus of the Game Boy or the DX cartridge, and what a set-up can say beyond them.
Options handheldOptions(RuleSet rules);
/// Throws BadInput if they do not go together.
void validateHandheld(const Setup& setup);

/// 18 rows of three hex digits, as a header and a trace spell them.
std::optional<Well> handheldBoardFrom(std::string_view digits);
std::string spellHandheldBoard(const Well& well);

} // namespace rightwell
