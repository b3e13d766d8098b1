#pragma once

#include "modes/live_game.h"
#include "modes/qualifier_run.h"
#include "shell/services.h"

namespace rightwell {

/// Runs live games: steps them on the clock, retries, stops and stores them. It draws nothing.
class GameLoop : public QObject {
    Q_OBJECT

public:
    /// Why the clock is standing still in mid-game. Unlike a pause, none of these is in the replay.
    enum class Stop : std::uint8_t { None, FocusLost, PadUnplugged, Suspended, Leaving };

    explicit GameLoop(Services& services);
    ~GameLoop() override;

    void start(Launch launch);
    void retry();
    /// Stores the game under way as abandoned, and lets go of the clock and the controls.
    void leave();
    void stop(Stop reason);

    const Launch& launch() const { return m_launch; }
    const LiveGame* game() const { return m_game.get(); }
    const QualifierRun* qualifier() const { return m_qualifier ? &*m_qualifier : nullptr; }
    Stop stopped() const { return m_stopped; }
    /// Frames until a takeover begins.
    int countIn() const { return m_countIn; }
    bool retryPending() const { return m_retryHold.isActive(); }
    /// The game, or the whole qualifier, has ended.
    bool showsResult() const;

signals:
    /// There is something new to draw.
    void changed();
    void gameBegan();
    void ended();
    /// The player asked to leave.
    void left();

private:
    void beginGame(const Launch& launch);
    void frame(FrameClock::Time lateness);
    void stepGame(Buttons held);
    void stepQualifier(Buttons held);
    /// Marks the qualifier as having run its full time.
    void storeQualifier();
    void endQualifier();
    void store();
    void releaseControls();
    void press(Action action);
    void askToRetry();
    void askToLeave();
    void resume(Action pressed);
    FrameRate frameRate() const;

    Services& m_services;
    Launch m_launch;
    std::unique_ptr<LiveGame> m_game;
    std::optional<QualifierRun> m_qualifier;
    FrameClock::Time m_gameBeganAt{};
    QTimer m_retryHold;
    Stop m_stopped = Stop::None;
    int m_countIn = 0;
    int m_framesSinceEnd = 0;
    bool m_active = false;
    bool m_stored = true;
    bool m_keepsShortTaps = false;
};

} // namespace rightwell
