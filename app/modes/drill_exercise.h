#pragma once

#include "modes/exercise.h"

namespace rightwell {

/// A one-player drill. Every attempt is a fresh game from the same start.
class DrillExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(DrillExercise)

public:
    /// `ownStacks` are for a set-up that asks for the player's own.
    DrillExercise(const PlayContext& context, Replay start, std::vector<Well> ownStacks = {});

    Attempt nextAttempt() override;
    Result resultOf(const LiveGame& game) override;
    void show(PlayDisplay& display) const override;

protected:
    const PlayContext& context() const { return m_context; }

private:
    PlayContext m_context;
    Replay m_start;
    std::vector<Well> m_ownStacks;
    bool m_lacksStacks;
};

/// Replays the pieces around the placement that a debrief picked out (its "spot"), until the player
/// goes back to the drill.
class SpotExercise : public DrillExercise {
    Q_DECLARE_TR_FUNCTIONS(SpotExercise)

public:
    SpotExercise(const PlayContext& context, const Playback& game, int piece);

    Next next() const override { return m_isLeft ? Next::NothingNew : Next::Repeat; }
    std::optional<Result> afterFrame(const LiveGame& game) override;
    Result resultOf(const LiveGame& game) override;
    void show(PlayDisplay& display) const override;

private:
    Result withWayBack(Result result);

    int m_lastPiece; ///< The attempt succeeds when this piece appears.
    bool m_isLeft = false;
};

} // namespace rightwell
