#pragma once

#include "modes/drill_material.h"
#include "modes/sequence.h"
#include "teaching/difficulty.h"
#include "teaching/routine_progress.h"

namespace rightwell {

/// Plays a routine's steps one after another, and ends in a summary. A step ends with the attempt
/// that uses up its minutes.
class RoutineMode : public Sequence {
    Q_DECLARE_TR_FUNCTIONS(RoutineMode)

public:
    /// There is one of `materials` for each step.
    RoutineMode(const PlayContext& context, RoutineProgress progress,
                std::vector<DrillMaterial> materials);

    Request afterFrame(Buttons held, const LiveGame* game) override;
    void show(PlayDisplay& display, const LiveGame* game) override;
    void leave() override { keepProgress(); }

private:
    std::shared_ptr<Exercise> nextExercise() override;
    void count(const AttemptOutcome& outcome) override;
    void leadOn(Result& result) const override;
    Result summary() const override;

    const RoutineStep& step() const { return m_progress.routine.steps[m_step]; }
    /// False while a spot is being replayed, since "Back to the drill" has to come first.
    bool goesOnToNextStep() const { return m_progress.steps[m_step].isDone && !willRepeat(); }
    int secondsLeft() const;
    void keepProgress();
    Difficulty difficulty() const;
    std::shared_ptr<Exercise> puzzlesOf(const RoutineStep& step) const;

    RoutineProgress m_progress;
    std::vector<DrillMaterial> m_materials;
    /// The next step's, whose first puzzle is made while this step's last result is read.
    std::shared_ptr<Exercise> m_puzzles;
    std::size_t m_step = 0;
    int m_frames = 0; ///< Frames played since the last whole second was counted.
};

} // namespace rightwell
