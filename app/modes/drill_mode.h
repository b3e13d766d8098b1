#pragma once

#include "modes/practice_aids.h"

namespace rightwell {

/// One player's game, as often as they like. Every retry is a fresh attempt at the same start.
class DrillMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(DrillMode)

public:
    /// If there are `stacks`, each attempt starts on one of them.
    DrillMode(const PlayContext& context, Replay start, std::vector<Well> stacks = {});

    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override { return playingRateOf(m_start.setup); }
    void attemptBegan(const LiveGame& game) override;
    void attemptEnded(const LiveGame& game) override;
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;

    /// A game beside the player's earlier ones, with Retry and Review; none unless it is over.
    static std::optional<Result> resultOf(const LiveGame& game, const PlayContext& context);

private:
    PlayContext m_context;
    Replay m_start;
    std::vector<Well> m_stacks;
    PracticeAids m_aids;
    std::optional<Result> m_result;
};

} // namespace rightwell
