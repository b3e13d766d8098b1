#pragma once

#include "modes/mode.h"

namespace rightwell {

/// Steps a mode's games on the clock, gives them the player's buttons, and stores them.
/// It draws nothing, and does not know what is being played.
class GameLoop : public QObject {
    Q_OBJECT

public:
    /// Why the clock is standing still in mid-game. Unlike a pause, none of these is in the replay.
    enum class Stop : std::uint8_t { None, FocusLost, PadUnplugged, Suspended, Leaving };

    explicit GameLoop(const PlayContext& context);
    ~GameLoop() override;

    void start(std::shared_ptr<Mode> mode);
    void retry();
    /// Stores the game under way as abandoned, and lets go of the clock and the controls.
    void leave();
    void stop(Stop reason);
    /// Keeps the mode and its result, and leaves the clock and the controls to another screen.
    void setAside();
    void takeUp();

    /// Null before `start` and after `leave`.
    const Mode* mode() const { return m_mode.get(); }
    /// Null too while the mode has no attempt.
    const LiveGame* game() const { return m_game.get(); }
    Stop stopped() const { return m_stopped; }
    /// Frames until a takeover begins.
    int countIn() const { return m_countIn; }
    bool retryPending() const { return m_retryHold.isActive(); }
    bool showsResult() const { return m_mode && m_mode->result(); }
    /// The result may point into the mode, so it is valid only until the loop next runs.
    PlayDisplay display();

signals:
    /// There is something new to draw.
    void changed();
    /// The mode has begun or been retried, or has begun another game.
    void began();
    /// A frame of a game has been played, and it was not paused.
    void played();
    /// The mode has a result.
    void ended();
    void resultChanged();
    /// The player asked to leave.
    void left();

private:
    void startClock();
    void beginGame(Attempt attempt);
    void frame(FrameClock::Time lateness);
    void stepGame(Buttons held);
    void afterResult();
    void keepPlaying();
    void store(Outcome unlessEnded = Outcome::Abandoned);
    void releaseControls();
    void press(Action action);
    void askToRetry();
    void askToLeave();
    void resume(Action pressed);

    PlayContext m_context;
    Controls& m_controls;
    std::shared_ptr<Mode> m_mode;
    std::unique_ptr<LiveGame> m_game;
    FrameClock::Time m_gameBeganAt{};
    QTimer m_retryHold;
    Stop m_stopped = Stop::None;
    Buttons m_heldBefore; ///< For the log.
    int m_countIn = 0;
    int m_framesPlayed = 0;
    int m_framesSinceResult = 0;
    bool m_isAside = false;
    bool m_stored = true;
    bool m_keepsShortTaps = false;
};

} // namespace rightwell
