#pragma once

#include "modes/drill_material.h"
#include "modes/mode.h"
#include "teaching/difficulty.h"
#include "teaching/routine_progress.h"

namespace rightwell {

/// Plays a routine's steps one after another, each by the mode that plays it anywhere else, and
/// ends in a summary. A step ends with the attempt that uses up its minutes.
class RoutineMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(RoutineMode)

public:
    /// There is one of `materials` for each step.
    RoutineMode(const PlayContext& context, RoutineProgress progress,
                std::vector<DrillMaterial> materials);

    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override {
        return m_drill ? m_drill->frameRate() : playingRateOf({});
    }
    void attemptBegan(const LiveGame& game) override { m_drill->attemptBegan(game); }
    void attemptEnded(const LiveGame& game) override;
    void leave() override { keepProgress(); }
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;
    Request afterFrame(Buttons held, const LiveGame* game) override;
    bool runsGame() const override { return m_drill && m_drill->runsGame() && !m_wasCutOff; }

private:
    const RoutineStep& step() const { return m_progress.routine.steps[m_step]; }
    RoutineProgress::Step& done() { return m_progress.steps[m_step]; }
    int secondsLeft() const;
    void keepProgress();
    Difficulty difficulty() const;
    std::unique_ptr<Mode> drillOfStep() const;
    void count(std::optional<bool> succeeded, std::int64_t score);
    /// Takes over the drill's result, with a way on to the next step once this one is done.
    void showResultOfDrill();
    Result summary() const;

    PlayContext m_context;
    RoutineProgress m_progress;
    std::vector<DrillMaterial> m_materials;
    std::size_t m_step = 0;
    std::unique_ptr<Mode> m_drill; ///< Null once the summary is shown.
    std::optional<Result> m_result;
    /// An attempt that was given up. It counts on a retry, and not if the player leaves.
    std::optional<Figures> m_givenUp;
    int m_frames = 0; ///< Of the second that is being played.
    bool m_isRepeat = false;
    bool m_wasCutOff = false;
};

} // namespace rightwell
