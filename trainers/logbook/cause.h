#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rightwell {

/// Why a piece ended up in a poor place, or why a game ended. The values after `Choice` apply only
/// to whole games.
enum class Cause : std::uint8_t {
    None, ///< The place was good, or the game was not lost or has not been graded.
    Short,
    Overshoot,
    WrongTurn,
    Late,       ///< The right presses, begun too late.
    DasLost,    ///< It needed a charge that had been lost.
    MissedTuck, ///< A tuck or a spin, tried and mistimed.
    Choice,     ///< The piece went where it was steered, but the place was poor.
    Drought,
    TooHigh,
    Decline, ///< Many small errors.
    KillScreen,
    GaveUp,
    Unknown, ///< It was lost, and none of its pieces can be graded.
};
/// As the history and the command line spell them.
inline constexpr std::array<std::string_view, 14> causeNames{
    "none",   "short",   "overshoot", "wrong-turn", "late",       "das-lost", "missed-tuck",
    "choice", "drought", "too-high",  "decline",    "killscreen", "gave-up",  "unknown"};

/// Whether the cause is a slip in steering, rather than a poor choice of place.
constexpr bool isMisdrop(Cause cause) {
    return cause > Cause::None && cause < Cause::Choice;
}

} // namespace rightwell
