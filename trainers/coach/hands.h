#pragma once

#include "nes/region.h"

#include <optional>

namespace rightwell::coach {

/// What a player's hands can do.
struct Hands {
    static constexpr int slowest = 10;
    static constexpr int fastest = 30;
    static constexpr int usualReaction = 18;
    static constexpr int slowestReaction = 60;
    static constexpr int usualMissRate = 50;

    int hertz = 0;    ///< Of tapping; 0 for DAS.
    int reaction = 0; ///< Frames from the spawn until the player can use the preview.
    int missRate = 0; ///< Of presses that must come on one exact frame, in percent.
    /// In place of `hertz`, from level 19's speed on.
    std::optional<int> hertzFrom19 = {};

    /// These hands as they play at one speed.
    Hands at(int framesPerRow) const {
        return {framesPerRow <= 2 ? hertzFrom19.value_or(hertz) : hertz, reaction, missRate};
    }
    bool usesDas() const { return hertz == 0; }
    /// A charged DAS moves a piece about as fast as the slowest tapping.
    int pace() const { return usesDas() ? slowest : hertz; }
    bool operator==(const Hands&) const = default;
};

/// The frame, from 0, of the `tap`th tap of an unbroken burst. No two can come on frames in a row.
constexpr int frameOfTap(int tap, int hertz, nes::Region region) {
    const int framesASecond = region == nes::Region::Ntsc ? 60 : 50;
    const int frame = (tap * framesASecond + hertz - 1) / hertz;
    return frame > 2 * tap ? frame : 2 * tap;
}

} // namespace rightwell::coach
