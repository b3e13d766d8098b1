#pragma once

#include "nes/region.h"

#include <algorithm>
#include <bit>
#include <cstdint>

/// One frame of DAS for all of a piece's places at once, forwards and backwards. `Reach` lists the
/// same moves one by one, which is too slow for its inner loops.
namespace rightwell::coach::das {

using Places = std::uint64_t;

inline constexpr int charges = 17;
/// A DAS player holds a fresh press at least this long, which keeps such taps to 10 Hz.
inline constexpr int shortestHold = 4;

/// A grip is the direction that is held, -1, 0 or 1, and the charge.
constexpr std::uint8_t gripOf(int direction, int charge) {
    return std::uint8_t((direction + 1) * charges + charge);
}

/// From the places of each grip before a frame's shift to those after it, which start empty.
inline void shift(nes::Timing timing, Places fits, const Places* before, Places* after) {
    Places loose = 0;
    for (int charge = 0; charge <= timing.dasDelay; ++charge) {
        const Places held = before[gripOf(-1, charge)] | before[gripOf(1, charge)];
        loose |= before[gripOf(0, charge)];
        after[gripOf(0, charge)] = before[gripOf(0, charge)] | (charge >= shortestHold ? held : 0);
    }
    for (const int way : {-1, 1}) {
        const Places* from = before + gripOf(way, 0);
        Places* to = after + gripOf(way, 0);
        const Places free = std::rotl(fits, -way);
        const Places repeating = from[timing.dasDelay - 1] | from[timing.dasDelay];
        std::copy_n(from, timing.dasDelay - 1, to + 1);
        to[0] = std::rotl(loose & free, way);
        to[timing.dasRestart] |= std::rotl(repeating & free, way);
        to[timing.dasDelay] = (loose | repeating) & ~free;
    }
}

/// The places of each grip from which `shift` can lead to one of `after`.
inline void shiftBack(nes::Timing timing, Places fits, const Places* after, Places* before) {
    Places pressing = 0;
    for (const int way : {-1, 1}) {
        const Places* to = after + gripOf(way, 0);
        Places* from = before + gripOf(way, 0);
        const Places blocked = to[timing.dasDelay] & ~std::rotl(fits, -way);
        pressing |= std::rotl(to[0] & fits, -way) | blocked;
        std::copy_n(to + 1, timing.dasDelay - 1, from);
        from[timing.dasDelay - 1] = from[timing.dasDelay] =
            std::rotl(to[timing.dasRestart] & fits, -way) | blocked;
        for (int charge = shortestHold; charge <= timing.dasDelay; ++charge)
            from[charge] |= after[gripOf(0, charge)];
    }
    for (int charge = 0; charge <= timing.dasDelay; ++charge)
        before[gripOf(0, charge)] = after[gripOf(0, charge)] | pressing;
}

} // namespace rightwell::coach::das
