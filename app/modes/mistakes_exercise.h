#pragma once

#include "coaching/due_positions.h"
#include "modes/exercise.h"

#include <deque>

namespace rightwell {

/// My mistakes: plays the positions that are due, one after another, until each is played well.
class MistakesExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(MistakesExercise)

public:
    /// `positions` is not empty.
    MistakesExercise(const PlayContext& context, const std::vector<DuePosition>& positions);

    Next next() const override {
        return m_repeats ? Next::Repeat : m_waiting.empty() ? Next::NothingNew : Next::Fresh;
    }
    /// When no position is left, the last one again.
    Attempt nextAttempt() override;
    Result resultOf(const LiveGame& game) override;
    void show(PlayDisplay& display) const override;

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
    bool m_hasResult = false;
    /// After an attempt: the board as it was, with the piece where it went and the better place.
    std::optional<View> m_comparison;
};

} // namespace rightwell
