#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rightwell {

/// Why a game ended. Up to `Choice` they are the causes of one piece, as `coach::Cause` has them.
enum class GameCause : std::uint8_t {
    None, ///< It was not lost, or has not been graded.
    Short,
    Overshoot,
    WrongTurn,
    Late,
    DasLost,
    MissedTuck,
    Choice,
    Drought,
    TooHigh,
    Decline, ///< Many small errors.
    KillScreen,
    GaveUp,
    Unknown, ///< It was lost, and none of its pieces can be graded.
};
/// As the history and the command line spell them.
inline constexpr std::array<std::string_view, 14> gameCauseNames{
    "none",   "short",   "overshoot", "wrong-turn", "late",       "das-lost", "missed-tuck",
    "choice", "drought", "too-high",  "decline",    "killscreen", "gave-up",  "unknown"};

} // namespace rightwell
