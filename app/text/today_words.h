#pragma once

#include "teaching/budget.h"
#include "teaching/goal.h"
#include "teaching/routine.h"
#include "teaching/weaknesses.h"

#include <QCoreApplication>

namespace rightwell {

/// Goals, weaknesses and routines as the player reads them.
class TodayWords {
    Q_DECLARE_TR_FUNCTIONS(TodayWords)

public:
    static QString of(const Goal& goal);
    /// "About 1 game in 33".
    static QString headline(const Goal& goal, const std::optional<GoalChance>& chance);
    /// How sure that is, how it has changed, and the hours that it implies.
    static QString details(const std::optional<GoalChance>& chance);

    /// The gap to the goal, and the three ways to close it.
    static QString of(const Budget& budget);
    /// With the speed and the side, if it has them.
    static QString of(const Weakness& weakness);
    /// What to do instead, with the figures that the rules give for these hands from this level.
    static QString ruleOf(Habit habit, coach::Hands hands, nes::Region region, int level);
    /// What it costs, and where.
    static QString details(const Weakness& weakness);

    static QString of(const RoutineStep& step);
    static QString minutes(int count);

private:
    /// "1 in 33", or a percentage for what is likely.
    static QString odds(double chance);
};

} // namespace rightwell
