#pragma once

#include "games/match.h"

namespace rightwell {

/// Supplies both seats' buttons for each frame of a match, given the local player's.
class InputSource {
public:
    /// What one frame of the clock adds to the match.
    struct Frames {
        /// Usually one. Over a link there are as many as both sides' buttons are known for.
        std::vector<MatchInput> inputs;
        /// The events to sound, where the player's own board runs ahead of `inputs`.
        std::optional<Events> ownEvents = {};

        static Frames one(Buttons own, Buttons rival) { return {{MatchInput{{own, rival}}}}; }
    };

    virtual ~InputSource() = default;

    virtual Frames step(const Match& match, Buttons held) = 0;
};

} // namespace rightwell
