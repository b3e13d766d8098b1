#pragma once

#include "teaching/routine.h"

namespace rightwell {

/// How far a routine has come. The history keeps it, so that it can be left and taken up again.
struct RoutineProgress {
    struct Step {
        int seconds = 0;
        int attempts = 0;
        int judged = 0; ///< Attempts that could succeed or fail.
        int successes = 0;
        std::int64_t bestScore = 0;
        bool isDone = false;

        bool operator==(const Step&) const = default;
    };

    explicit RoutineProgress(Routine begun)
        : routine(std::move(begun)), steps(routine.steps.size()) {}

    /// The first step that is not done; past the last if all are.
    std::size_t current() const {
        return std::size_t(std::ranges::find(steps, false, &Step::isDone) - steps.begin());
    }
    bool isFinished() const { return current() == steps.size(); }

    Routine routine;
    std::vector<Step> steps;

    bool operator==(const RoutineProgress&) const = default;
};

} // namespace rightwell
