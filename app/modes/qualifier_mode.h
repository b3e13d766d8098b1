#pragma once

#include "modes/practice_aids.h"

namespace rightwell {

/// A qualifier: as many games as the time allows, with the cartridge's screens and waits between.
class QualifierMode : public Mode {
    Q_DECLARE_TR_FUNCTIONS(QualifierMode)

public:
    QualifierMode(const PlayContext& context, Replay start);

    /// Begins a new qualifier, on the console's first screen.
    std::optional<Attempt> nextAttempt() override;
    Terms terms() const override;
    void attemptBegan(const LiveGame& game) override { m_aids.begin(game.setup()); }
    void attemptEnded(const LiveGame& game) override;
    void leave() override;
    void show(PlayDisplay& display, const LiveGame* game) override;
    Request afterFrame(Buttons held, const LiveGame* game) override;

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
    Verdict standing(bool isFinal) const;
    void showResult();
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
};

} // namespace rightwell
