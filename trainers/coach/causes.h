#pragma once

#include "coach/turns.h"

#include <functional>

namespace rightwell::coach {

/// Why a piece ended up in a poor place.
enum class Cause : std::uint8_t {
    None, ///< The place was good.
    Short,
    Overshoot,
    WrongTurn,
    Late,       ///< The right presses, begun too late.
    DasLost,    ///< It needed a charge that had been lost.
    MissedTuck, ///< A tuck or a spin, tried and mistimed.
    Choice,     ///< It went where it was sent.
};
inline constexpr std::array<std::string_view, 8> causeNames{
    "-", "short", "overshoot", "wrong-turn", "late", "das-lost", "missed-tuck", "choice"};

/// Whether the hands failed, rather than the head.
constexpr bool isMisdrop(Cause cause) {
    return cause != Cause::None && cause != Cause::Choice;
}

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
};

/// For a piece whose place was poor.
Diagnosis diagnose(const Turn& turn, Hands hands, const Alternatives& alternatives);

} // namespace rightwell::coach
