#pragma once

#include "frame_rate.h"

namespace rightwell::nes {

enum class Region : std::uint8_t { Ntsc, Pal };

/// The constants in which the two cartridges differ, gravity aside.
struct Timing {
    FrameRate frameRate;
    int dasDelay;
    int dasRestart;
    int firstPieceWait;
};

constexpr Timing timingOf(Region region) {
    return region == Region::Ntsc ? Timing{{39375000, 655171}, 16, 10, 96}
                                  : Timing{{322445, 6448}, 12, 8, 76};
}

} // namespace rightwell::nes
