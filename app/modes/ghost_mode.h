#pragma once

#include "modes/drill_mode.h"
#include "playback/ghost.h"

namespace rightwell {

/// A game on the pieces of an earlier one, which plays again beside it.
class GhostMode : public DrillMode {
    Q_DECLARE_TR_FUNCTIONS(GhostMode)

public:
    /// Of a game by the NES's rules that is no match. Throws BadInput.
    static Ghost ghostOf(const GameRecord& game);

    GhostMode(const PlayContext& context, Ghost ghost)
        : DrillMode(context, ghost.start()), m_ghost(std::move(ghost)) {}

    void attemptBegan(const LiveGame& game) override;
    Request afterFrame(Buttons held, const LiveGame* game) override;
    void show(PlayDisplay& display, const LiveGame* game) override;

private:
    Verdict verdictOf(const LiveGame& game) const override;

    Ghost m_ghost;
    /// None while the player tries a debrief's spot again, which is no race.
    std::optional<Rival> m_rival;
    int m_frame = 0;
};

} // namespace rightwell
