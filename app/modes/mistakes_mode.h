#pragma once

#include "coaching/due_positions.h"
#include "modes/practice_aids.h"

#include <deque>

namespace rightwell {

/// Brings the positions that are due one after another, until each has been played well.
class MistakesMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(MistakesMode)

public:
    /// `positions` is not empty.
    MistakesMode(const PlayContext& context, const std::vector<DuePosition>& positions);

    /// When no position is left, the last one again.
    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override { return playingRateOf(m_start.setup); }
    void attemptBegan(const LiveGame& game) override;
    void attemptEnded(const LiveGame& game) override;
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;
    bool isRepeating() const override { return m_repeats; }
    bool isUsedUp() const override { return m_waiting.empty(); }

    /// Stores a try at a position that is due, and says when it will come back.
    static QString noteTry(const PlayContext& context, const Mistake& mistake, bool playedWell);

private:
    /// Takes the position off the queue, or sends it to the back. Says what becomes of it.
    QString advance(bool playedWell);
    void dropCurrent();
    /// The frame of the position's own game on which its piece appears.
    int spawnFrame() const { return m_current.game->pieces()[m_current.mistake.piece].frame; }

    PlayContext m_context;
    coach::Hands m_hands;
    std::deque<DuePosition> m_waiting;
    DuePosition m_current;
    Replay m_start;
    bool m_repeats = false;
    PracticeAids m_aids;
    std::optional<Result> m_result;
    /// After an attempt: the board as it was, with the piece where it went and the better place.
    std::optional<View> m_comparison;
};

} // namespace rightwell
