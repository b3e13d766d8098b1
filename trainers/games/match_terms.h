#pragma once

#include "games/setup.h"

namespace rightwell {

/// `None` is what a set-up without an opponent gives, and cannot be set. `Easy` to `Hard` are DX's
/// computer. `Simulated` and `LikeYou` are the NES's simulated player.
enum class Opponent : std::uint8_t { None, Player, Easy, Normal, Hard, Simulated, LikeYou, Link };
inline constexpr std::array<std::string_view, 8> opponentNames{
    "", "player", "easy", "normal", "hard", "simulated", "like-you", "link"};

/// The typical scores by which the simulated player's strengths are named.
inline constexpr Range namedStrengths{20'000, 2'000'000, 10'000};

namespace keys {
inline constexpr OptionKey<Opponent> versus{"versus", opponentNames};
inline constexpr OptionKey<int> rivalLevel{"rival-level"};
inline constexpr OptionKey<int> rivalHeight{"rival-height"};
inline constexpr OptionKey<int> rivalProfile{"rival-profile"};
inline constexpr OptionKey<int> rivalStrength{"rival-strength"};
inline constexpr OptionKey<std::string_view> rivalName{"rival-name"};
inline constexpr OptionKey<int> firstTo{"first-to"};
} // namespace keys

/// How a match is set up under one rule set.
struct MatchTerms {
    Options options;
    /// What each player chooses alone, and the key that holds the second player's choice.
    OptionKey<int> handicap;
    OptionKey<int> rivalHandicap;
    /// Replaces the first round's seed by that of a later round, from 1.
    void (*reseed)(Setup& setup, int round);
    std::optional<int> fixedWins = {}; ///< Without it, `keys::firstTo` says.
    std::vector<AnyKey> barred = {};
    bool needsSeed = false;
};

const MatchTerms& matchTermsOf(RuleSet rules);

/// The same match as the second player has it, with the two handicaps exchanged.
Setup fromOtherSeat(Setup setup);

/// Throws BadInput if a match has options that it cannot have, or another game has a match's.
void validateMatch(const Setup& setup);

} // namespace rightwell
