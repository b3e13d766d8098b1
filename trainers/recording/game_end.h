#pragma once

#include "recording/ngf_frame.h"

#include <span>

namespace rightwell {

struct GameEnd {
    int frame = 0;
    int certainAt = 0; ///< Frames up to this one still show the game's own figures.
    bool toppedOut = false;
};

/// At the curtain, at a full board that stands still, or else on the last frame.
GameEnd findGameEnd(std::span<const ngf::Frame> frames);

} // namespace rightwell
