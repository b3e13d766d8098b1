#pragma once

#include "modes/practice_aids.h"

#include <deque>

namespace rightwell {

/// Brings the player's mistakes back one after another, until each has been played well.
class MistakesMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(MistakesMode)

public:
    /// `mistakes` is not empty.
    MistakesMode(const PlayContext& context, const std::vector<Mistake>& mistakes);

    /// When no position is left, the last one again.
    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override { return playingRateOf(m_current.start.setup); }
    void attemptBegan(const LiveGame& game) override;
    void attemptEnded(const LiveGame& game) override;
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;

private:
    /// Takes the position off the queue, or sends it to the back.
    void advance(bool playedWell);

    PlayContext m_context;
    coach::Hands m_hands;
    std::deque<Mistake> m_waiting;
    Mistake m_current;
    PracticeAids m_aids;
    std::optional<Result> m_result;
    /// After an attempt: the board as it was, with the piece where it went and the better place.
    std::optional<View> m_comparison;
};

} // namespace rightwell
