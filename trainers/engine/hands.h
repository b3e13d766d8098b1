#pragma once

#include "nes/region.h"

#include <algorithm>
#include <optional>

namespace rightwell::coach {

/// What a player's hands can do.
struct Hands {
    static constexpr int slowest = 10;
    static constexpr int fastest = 30;
    static constexpr int usualReaction = 18;
    static constexpr int slowestReaction = 60;
    static constexpr int usualMissRate = 50;
    static constexpr int mostUneven = 10; ///< In Hz.

    int hertz = 0;    ///< Of tapping; 0 for DAS.
    int reaction = 0; ///< Frames from the spawn until the player can use the preview.
    int missRate = 0; ///< Of presses that must come on one exact frame, in percent.
    /// In place of `hertz`, from level 19's speed on.
    std::optional<int> hertzFrom19 = {};
    /// By how many Hz tapping to the left is slower than the above; below zero if it is faster.
    int leftSlowerBy = 0;
    std::optional<int> missRateLeft = {}; ///< In place of `missRate`, on that side.

    /// These hands as they play at one speed.
    Hands at(int framesPerRow) const {
        return movingBy(framesPerRow <= 2 ? hertzFrom19.value_or(hertz) : hertz);
    }
    /// The same hands at one tapping speed throughout, or with DAS.
    Hands movingBy(int tapping) const {
        return {tapping, reaction, missRate, {}, tapping > 0 ? leftSlowerBy : 0, missRateLeft};
    }
    int hertzLeft() const { return std::clamp(hertz - leftSlowerBy, slowest, fastest); }
    bool usesDas() const { return hertz == 0; }
    /// A charged DAS moves a piece about as fast as the slowest tapping.
    int pace() const { return usesDas() ? slowest : std::min(hertz, hertzLeft()); }
    bool operator==(const Hands&) const = default;
};

/// The frame, from 0, of the `tap`th tap of an unbroken burst. No two can come on frames in a row.
constexpr int frameOfTap(int tap, int hertz, nes::Region region) {
    const int framesASecond = region == nes::Region::Ntsc ? 60 : 50;
    const int frame = (tap * framesASecond + hertz - 1) / hertz;
    return frame > 2 * tap ? frame : 2 * tap;
}

} // namespace rightwell::coach
