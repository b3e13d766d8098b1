#pragma once

#include "engine/hands.h"
#include "storage/database.h"
#include "teaching/budget.h"
#include "teaching/goal.h"
#include "teaching/plan.h"
#include "text/today_words.h"

namespace rightwell {

/// What the history says to practise, for the Today page and for `rightwell-cli report`.
struct Today {
    /// It reads only the latest games, however many there are. Throws StorageError.
    static Today of(const Database& database, const Goal& goal, coach::Hands hands,
                    nes::Region region, std::int64_t now);

    QString ruleOf(const Weakness& weakness) const {
        return TodayWords::ruleOf(weakness.habit, hands, player.region, player.startLevel);
    }

    Goal goal;
    bool hasGames = false; ///< Otherwise `player` is a guess.
    std::optional<GoalChance> chance;
    std::vector<Weakness> weaknesses;
    PlayerProfile player;
    coach::Hands hands;
    std::optional<Budget> budget;
    /// When the games were played that the chance's and the weaknesses' trends go by.
    std::vector<std::int64_t> chanceDates;
    std::vector<std::int64_t> weaknessDates;
};

} // namespace rightwell
