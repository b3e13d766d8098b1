#pragma once

#include "modes/exercise.h"
#include "modes/practice_aids.h"

namespace rightwell {

/// How one attempt went.
struct AttemptOutcome {
    std::optional<bool> succeeded; ///< None if it had no aim.
    std::int64_t score = 0;
    bool wasIdle = false; ///< No piece was touched.
    bool wasRepeat = false;
    // Filled in when its debrief comes, for a summary of causes. The card takes time to make.
    Death death = {};
    std::function<DebriefCard()> card = {};
};

/// A mode that plays one player's attempts one after another. Each game ends in a debrief, whose
/// spot can be replayed before the sequence goes on. This class repeats one exercise for as long as
/// the player likes; `AttemptSet` and `RoutineMode` add an order and an end.
class Sequence : public Mode {
    Q_DECLARE_TR_FUNCTIONS(Sequence)

public:
    Sequence(const PlayContext& context, std::shared_ptr<Exercise> exercise)
        : m_context(context), m_exercise(std::move(exercise)), m_aids(context) {}

    Terms terms() const final;
    std::optional<Attempt> nextAttempt() final;
    void attemptBegan(const LiveGame& game) final;
    Request afterFrame(Buttons held, const LiveGame* game) override;
    void attemptEnded(const LiveGame& game) final;
    void show(PlayDisplay& display, const LiveGame* game) override;

protected:
    /// The exercise for the next attempt that is not a repeat. Null shows the summary instead.
    virtual std::shared_ptr<Exercise> nextExercise() { return m_exercise; }
    /// Called once for each attempt. One that was given up is counted at the retry, and so not at
    /// all if the player leaves.
    virtual void count(const AttemptOutcome& /*outcome*/) {}
    /// Says on an attempt's result what comes next.
    virtual void leadOn(Result& /*result*/) const {}
    virtual Result summary() const { return {}; }
    /// Whether the summary lists why games ended. If so, attempts that are given up are graded too.
    virtual bool summarisesCauses() const { return false; }

    /// Ends the attempt under way, though its game could go on.
    void endEarly(Result result, const LiveGame& game);
    const PlayContext& context() const { return m_context; }
    /// Null at the summary.
    const std::shared_ptr<Exercise>& exercise() const { return m_exercise; }
    /// The outcomes of all attempts but the repeats.
    const std::vector<AttemptOutcome>& outcomes() const { return m_outcomes; }
    bool isRepeat() const { return m_isRepeat; } ///< Of the attempt under way.
    bool willRepeat() const;

private:
    Exercise& playing() const { return m_spot ? *m_spot : *m_exercise; }
    AttemptOutcome noteOutcome(const Figures& figures, std::optional<bool> succeeded);
    void showResult();
    void askForDebrief(const LiveGame& game);
    void addDebrief(Result& result, const GradedGame& graded, const Replay& replay,
                    std::int64_t startedAt);

    PlayContext m_context;
    std::shared_ptr<Exercise> m_exercise;
    std::shared_ptr<Exercise> m_spot; ///< Played in place of the exercise, while there is one.
    PracticeAids m_aids;
    FrameRate m_rate = playingRateOf({});
    std::vector<AttemptOutcome> m_outcomes;
    std::optional<AttemptOutcome> m_givenUp;
    std::optional<Result> m_attemptsResult; ///< As it is before `leadOn`.
    int m_attempts = 0;
    bool m_isRepeat = false;
    bool m_hasEndedEarly = false;
    /// Receives the debriefs, so that none arrives after the sequence has gone.
    QObject m_receiver;
};

} // namespace rightwell
