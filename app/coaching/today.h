#pragma once

#include "engine/hands.h"
#include "storage/database.h"
#include "teaching/goal.h"
#include "teaching/plan.h"

namespace rightwell {

/// What the history says to practise, for the Today page and for `rightwell-cli report`.
struct Today {
    /// It reads only the latest games, however many there are. Throws StorageError.
    static Today of(const Database& database, const Goal& goal, coach::Hands hands,
                    nes::Region region, std::int64_t now);

    Goal goal;
    bool hasGames = false; ///< Otherwise `player` is a guess.
    std::optional<GoalChance> chance;
    std::vector<Weakness> weaknesses;
    PlayerProfile player;
    double meanScore = 0; ///< Of the whole games among those that the weaknesses are from.
    /// When the games were played that the chance's and the weaknesses' trends go by.
    std::vector<std::int64_t> chanceDates;
    std::vector<std::int64_t> weaknessDates;
};

} // namespace rightwell
