#pragma once

#include "nes/levels.h"

namespace rightwell::nes {

/// The first level on which pieces fall a row a frame.
constexpr int killScreenOf(Region region) {
    return region == Region::Pal ? 19 : killScreen;
}

} // namespace rightwell::nes
