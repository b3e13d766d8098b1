#pragma once

#include "logbook/trends.h"
#include "statistics/maxout_chance.h"

namespace rightwell {

/// What the player is working toward.
struct Goal {
    enum class Kind : std::uint8_t { Maxout, Score, Qualifier };
    static constexpr int lowestScore = 10'000;
    static constexpr int highestScore = MaxoutChance::highestTarget;
    static constexpr int mostMaxouts = 20;
    static constexpr int qualifierMinutes = 120;

    Kind kind = Kind::Maxout;
    int score = 500'000;
    int maxouts = 2; ///< In one qualifier.

    std::int64_t scoreNeeded() const { return kind == Kind::Score ? score : nes::maxout; }
    /// The lowest target of the Pace trainer that reaches it.
    int paceTarget() const {
        constexpr std::int64_t step = 100'000;
        return int(std::min((scoreNeeded() + step - 1) / step, std::int64_t{15}) * step);
    }
    bool operator==(const Goal&) const = default;
};

/// How far off a goal is.
struct GoalChance {
    /// None with too few games. `games` are oldest first.
    static std::optional<GoalChance> of(const Goal& goal, nes::Region region,
                                        const std::vector<PastGame>& games, std::int64_t now);

    int startLevel = 0;
    /// In one game, or in one qualifier.
    double chance = 0;
    /// The truth lies between these at least nine times in ten.
    double low = 0;
    double high = 0;
    std::optional<double> aMonthAgo = {};
    double hours = 0;  ///< Of play until it is reached, on average.
    Points trend = {}; ///< By the game's place in the list, from 0.
};

/// The level that most of the latest games began on.
int usualStartLevel(const std::vector<PastGame>& games);

} // namespace rightwell
