#pragma once

#include "modes/mode.h"

namespace rightwell {

/// What a `Sequence` has the player attempt: a drill, a spot in a game, or the positions that are
/// due.
class Exercise {
public:
    /// What the next attempt would be.
    enum class Next : std::uint8_t {
        Fresh,
        Repeat, ///< The player has chosen to play something again, so it is not counted.
        NothingNew,
    };

    virtual ~Exercise() = default;

    virtual Next next() const { return Next::Fresh; }
    virtual Attempt nextAttempt() = 0;
    /// Gives a result if the attempt ends here, though its game could go on.
    virtual std::optional<Result> afterFrame(const LiveGame& /*game*/) { return std::nullopt; }
    /// The result of a game that is over. A result that offers Review gets a debrief too.
    virtual Result resultOf(const LiveGame& game) = 0;
    /// Adds to what the screen shows.
    virtual void show(PlayDisplay& display) const = 0;
};

} // namespace rightwell
