#pragma once

#include "modes/round_report.h"

namespace rightwell {

/// A match against a second player at this machine, or against the computer.
class MatchMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(MatchMode)

public:
    MatchMode(const PlayContext& context, Replay start);

    std::optional<Attempt> nextAttempt() override;
    Terms terms() const override { return {playingRateOf(m_start.setup)}; }
    void attemptEnded(const LiveGame& game) override;
    void show(PlayDisplay& display, const LiveGame* game) override;
    Request afterFrame(Buttons held, const LiveGame* game) override;

    /// How a player says "ready", and which keys are theirs.
    static QString helpFor(const PlayContext& context, int seat, bool ready);

protected:
    /// The second seat of the match that is about to begin.
    virtual std::shared_ptr<InputSource> seatRival();

private:
    bool rivalIsSimulated() const;
    void composeResult();

    PlayContext m_context;
    Replay m_start;
    RoundReport m_report;
    std::optional<Verdict> m_verdict; ///< Without the last round's report.
};

} // namespace rightwell
