#pragma once

#include "settings/settings.h"
#include "teaching/routine.h"

namespace rightwell {

/// How far a routine has come. The settings keep it, so that it can be left and taken up again.
struct RoutineProgress {
    struct Step {
        int seconds = 0;
        int attempts = 0;
        int judged = 0; ///< Attempts that could succeed or fail.
        int successes = 0;
        std::int64_t bestScore = 0;
        bool isDone = false;
    };

    explicit RoutineProgress(Routine begun)
        : routine(std::move(begun)), steps(routine.steps.size()) {}
    /// None unless a routine has been left before its end.
    static std::optional<RoutineProgress> keptIn(const Settings& settings);
    void keepIn(Settings& settings) const;

    /// The first step that is not done; past the last if all are.
    std::size_t current() const;
    bool isFinished() const { return current() == steps.size(); }

    Routine routine;
    std::vector<Step> steps;
};

} // namespace rightwell
