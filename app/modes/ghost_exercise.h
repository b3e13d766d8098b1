#pragma once

#include "modes/drill_exercise.h"
#include "playback/ghost.h"

namespace rightwell {

/// A game on the pieces of an earlier one, which plays again beside it.
class GhostExercise : public DrillExercise {
    Q_DECLARE_TR_FUNCTIONS(GhostExercise)

public:
    /// Of a game by the NES's rules that is no match. Throws BadInput.
    static Ghost ghostOf(const GameRecord& game);

    GhostExercise(const PlayContext& context, Ghost ghost)
        : DrillExercise(context, ghost.start()), m_ghost(std::move(ghost)),
          m_rival(Rival::of(m_ghost.start().setup)) {}

    Attempt nextAttempt() override;
    std::optional<Result> afterFrame(const LiveGame& game) override;
    Result resultOf(const LiveGame& game) override;
    void show(PlayDisplay& display) const override;

private:
    Ghost m_ghost;
    Rival m_rival;
    int m_frame = 0; ///< Of the player's game, when the ghost last moved.
};

} // namespace rightwell
