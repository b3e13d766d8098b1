#pragma once

#include "games/match.h"

namespace rightwell {

/// Where the second seat of a match gets its buttons.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The buttons to hold on the match's next frame.
    virtual Buttons buttons(const Match& match) = 0;
};

} // namespace rightwell
