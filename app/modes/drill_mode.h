#pragma once

#include "modes/attempt_set.h"
#include "modes/practice_aids.h"

namespace rightwell {

/// One player's game, as often as they like. Every retry is a fresh attempt at the same start. Each
/// ends in a debrief, whose spot can be played again before the drill goes on.
class DrillMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(DrillMode)

public:
    /// `ownStacks` are for a set-up that asks for the player's own. With `attemptsInASet`,
    /// Transition is played in sets.
    DrillMode(const PlayContext& context, Replay start, std::vector<Well> ownStacks = {},
              int attemptsInASet = 0);

    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override { return playingRateOf(m_start.setup); }
    void attemptBegan(const LiveGame& game) override;
    void attemptEnded(const LiveGame& game) override;
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;
    bool isRepeating() const override { return m_spot && !m_spot->isLeft; }
    Request afterFrame(Buttons held, const LiveGame* game) override;
    bool runsGame() const override { return !m_spot || !m_spot->isPassed; }

protected:
    /// Of a game that is over, beside the player's earlier ones.
    virtual Verdict verdictOf(const LiveGame& game) const;
    const PlayContext& context() const { return m_context; }

private:
    /// The pieces around a debrief's spot, played again.
    struct Spot {
        Replay start;
        int lastPiece = 0; ///< Whoever is alive when this one appears has got through.
        bool isPassed = false;
        bool isLeft = false; ///< For the drill, with the next attempt.
    };

    void askForDebrief(const LiveGame& game, std::optional<int> numberInSet);
    void offerSpot(const Replay& replay, const coach::Debrief& debrief);
    Result::Choice backToDrill();
    Result summaryOfSet() const { return {m_set->summary(), tr("Another set")}; }

    PlayContext m_context;
    Replay m_start;
    std::vector<Well> m_ownStacks;
    int m_attemptsInASet;
    PracticeAids m_aids;
    std::optional<Result> m_result;
    std::optional<Spot> m_spot;
    /// Shared with the debriefs that are still to come for it.
    std::shared_ptr<AttemptSet> m_set;
    bool m_showsSummary = false;
    int m_attempts = 0;
    QObject m_receiver; ///< Of the debriefs, so that none comes after the mode has gone.
};

} // namespace rightwell
