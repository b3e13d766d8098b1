#pragma once

#include "games/match_terms.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<std::int64_t> ghostScore{"ghost-score"};
inline constexpr OptionKey<std::string_view> ghostDate{"ghost-date"};
} // namespace keys

/// Whom a match or a race was against. All games against one rival share a record.
struct Rival {
    static Rival of(const Setup& setup);

    Opponent opponent = Opponent::None; ///< None for a ghost.
    /// Of a friend, or of the DX profile that the computer stands in for.
    std::string name = {};
    /// The simulated player's typical score, or the ghost's final one.
    std::int64_t score = 0;
    std::optional<std::int64_t> ghostDate = {};

    bool isGhost() const { return opponent == Opponent::None; }
    bool isComputer() const {
        return !isGhost() && opponent != Opponent::Player && opponent != Opponent::Link;
    }
    auto operator<=>(const Rival&) const = default;
};

/// The options that name the ghost of a race. Otherwise a race is an ordinary one-player game.
Options ghostOptions();

} // namespace rightwell
