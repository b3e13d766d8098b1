#pragma once

#include "modes/practice_aids.h"

namespace rightwell {

/// As many games as a clock allows, with the cartridge's screens and waits between them.
class QualifierMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(QualifierMode)

public:
    QualifierMode(const PlayContext& context, Replay start);

    /// Begins a new qualifier, on the console's first screen.
    std::optional<Attempt> nextAttempt() override;
    FrameRate frameRate() const override { return playingRateOf(m_start.setup); }
    void attemptBegan(const LiveGame& game) override { m_aids.begin(game.setup()); }
    void attemptEnded(const LiveGame& game) override;
    void leave() override;
    const std::optional<Result>& result() const override { return m_result; }
    void show(PlayDisplay& display, const LiveGame* game) override;

    Request afterFrame(Buttons held, const LiveGame* game) override;
    bool runsGame() const override { return m_console.stage() == QualifierConsole::Stage::Playing; }
    bool followsConsole() const override { return true; }
    bool isCostlyToLeave(const LiveGame* /*game*/, bool /*paused*/) const override {
        return m_firstGameAt.has_value();
    }

    QualifierConsole::Stage stage() const { return m_console.stage(); }
    QualifierResult scores() const { return QualifierResult::of(m_terms, m_games); }

private:
    /// The clock starts with the first game, and nothing but the break stops it.
    FrameClock::Time timeLeft() const;
    FrameClock::Time breakTaken() const;
    bool mayTakeBreak() const;
    QString aboutBreak() const;
    Attempt nextGame();
    /// Marks the qualifier in the history as having run its full time.
    void complete();
    Verdict standing() const;
    ConsolePicture picture(const LiveGame* game) const;

    PlayContext m_context;
    Replay m_start;
    PracticeAids m_aids;
    QualifierConsole m_console;
    QualifierTerms m_terms;
    std::optional<FrameClock::Time> m_firstGameAt;
    std::optional<FrameClock::Time> m_breakBegan;
    std::optional<FrameClock::Time> m_breakEnded;
    Buttons m_held;
    std::vector<QualifierGame> m_games;
    std::optional<Result> m_result;
};

} // namespace rightwell
