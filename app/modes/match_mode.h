#pragma once

#include "modes/mode.h"

namespace rightwell {

/// A match against a second player at this machine, or against the computer.
class MatchMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(MatchMode)

public:
    MatchMode(const PlayContext& context, Replay start)
        : m_context(context), m_start(std::move(start)) {}

    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override { return playingRateOf(m_start.setup); }
    void attemptEnded(const LiveGame& game) override;
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;

protected:
    /// The second seat of the match that is about to begin.
    virtual std::shared_ptr<InputSource> seatRival();

private:
    /// How a player says "ready", and which keys are theirs.
    QString helpFor(int seat, bool ready) const;

    PlayContext m_context;
    Replay m_start;
    QString m_caption;
    std::optional<Result> m_result;
};

} // namespace rightwell
