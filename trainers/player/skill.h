#pragma once

#include "engine/weights.h"
#include "logbook/logbook.h"
#include "player/person.h"
#include "player/turns.h"

/// Finding out how well somebody plays. A strength is the median score of their games.
namespace rightwell::coach {

struct Strength {
    std::int64_t usual = 0;
    int level = 18; ///< That the games start on.
    bool operator==(const Strength&) const = default;
};

inline constexpr std::size_t fewestGamesForStrength = 5;
/// Of the player's latest full NES games from the level that most of them began on, or from any if
/// those are too few. None with too few games.
std::optional<Strength> strengthOf(const Logbook& logbook);
/// The same, or else a guess from the best that the player typed. None without either.
std::optional<Strength> likelyStrengthOf(const Logbook& logbook);

/// The start level that suits a player with this best score.
int startLevelFor(std::int64_t bestScore);
/// The hands that most players of this strength have.
Hands usualHandsFor(std::int64_t usual);
/// With these hands, and as near to this strength as they allow.
Person personOf(Strength strength, Hands hands, const Weights& weights);

/// How much more a game's placements cost than the coach's first glance finds, on average. Only
/// boards that are low and nearly clean count, so that it does not matter how the game ended.
struct GapMeter {
    void add(const Turn& turn, Hands hands, const Network& coach);
    double mean() const { return sum / std::max(pieces, 1); }

    double sum = 0;
    int pieces = 0;
};

/// With the skill that the start level suggests, unless they have one.
Hands withSkill(Hands hands, int level, const Weights& weights);
/// By one game's placements alone. `level` is the one that it began on.
Skill skillShownBy(const std::vector<Turn>& turns, Hands hands, int level, const Weights& weights);

} // namespace rightwell::coach
