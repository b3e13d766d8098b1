#pragma once

#include "games/match.h"

namespace rightwell {

/// Where the frames of a match come from: the player's buttons, with the second seat's beside them.
class InputSource {
public:
    /// What one frame of the clock adds to the match.
    struct Frames {
        /// Usually one. Over a link there are as many as both sides' buttons are known for.
        std::vector<MatchInput> inputs;
        /// What the player hears, where the player's own board is ahead of those.
        std::optional<Events> ownEvents = {};

        static Frames one(Buttons own, Buttons rival) { return {{MatchInput{{own, rival}}}}; }
    };

    virtual ~InputSource() = default;

    virtual Frames step(const Match& match, Buttons held) = 0;
};

} // namespace rightwell
