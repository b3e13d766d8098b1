#pragma once

#include "logbook/cause.h"
#include "player/turns.h"

#include <functional>

namespace rightwell::coach {

/// What the coach thinks of the places that a piece did not go to.
struct Alternatives {
    std::vector<nes::Position> good; ///< Within reach, best first.
    /// Also of a place that was out of reach.
    std::function<bool(const nes::Position&)> isGood;
    /// Whether the played place is so bad that hardly anybody would have meant it.
    bool playedLooksUnmeant = false;
};

struct Diagnosis {
    Cause cause = Cause::None;
    nes::Position aim; ///< Where the piece was meant to go.
    bool hung = false; ///< It caught on the stack, on its way there.
};

/// For a piece whose place was poor.
Diagnosis diagnose(const Turn& turn, Hands hands, const Alternatives& alternatives);

} // namespace rightwell::coach
