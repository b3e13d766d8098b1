#pragma once

#include "nes/region.h"

#include <array>
#include <string>

namespace rightwell::nes {

/// As 0xRRGGBB: the highlight and the centre of framed blocks, then the two block colours.
using LevelColours = std::array<std::uint32_t, 3>;

/// From level 138 the cartridge reads past its colour table. This gives the same glitched colours.
LevelColours coloursOf(Region region, int level);

/// The two characters that the cartridge draws for a level; they are wrong from level 30.
std::string cartridgeLevelText(int level);

} // namespace rightwell::nes
