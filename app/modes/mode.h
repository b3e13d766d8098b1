#pragma once

#include "coaching/debriefer.h"
#include "devices/calendar.h"
#include "devices/frame_clock.h"
#include "devices/gamepads.h"
#include "devices/sound.h"
#include "modes/live_game.h"
#include "modes/play_display.h"
#include "setup/game_options.h"
#include "storage/history.h"

class QRandomGenerator;

namespace rightwell {

/// What the modes and the loop that steps them can reach.
struct PlayContext {
    const Settings& settings;
    History& history;
    Seats& seats;
    Gamepads& gamepads;
    Sound& sound;
    FrameClock& clock;
    const Calendar& calendar;
    QRandomGenerator& random;
    Debriefer& debriefer;
};

/// What is being played: a sequence of attempts, a qualifier or a match. A mode supplies each game,
/// hears how it ended, and says what to show. It has no widgets.
class Mode {
public:
    /// How the loop is to treat the mode just now.
    struct Terms {
        FrameRate rate; ///< Of the console that is being played, with any slow motion.
        bool runsGame = true;
        /// As on a console, a tap between two frames is lost, and the reset combination goes to the
        /// game.
        bool followsConsole = false;
        bool allowsRetry = true;
        bool canStandStill = true;    ///< False over a link, where the other player would not wait.
        bool isCostlyToLeave = false; ///< Even between its games.
    };
    /// What the mode wants of the loop after a frame.
    struct Request {
        bool dropsGame = false; ///< The attempt is stored as abandoned, and leaves the screen.
        std::optional<Attempt> next = {};
        bool interruptsGame = false; ///< The attempt is stored as interrupted, and stays in view.
    };

    virtual ~Mode() = default;

    virtual Terms terms() const = 0;
    /// Called at the start and at each retry. Gives none if the mode has screens of its own first.
    virtual std::optional<Attempt> nextAttempt() = 0;
    /// The attempt has been given its random state, and is about to be played.
    virtual void attemptBegan(const LiveGame& /*game*/) {}
    /// `game` is null while there is no attempt.
    virtual Request afterFrame(Buttons held, const LiveGame* game) = 0;
    /// The attempt is over, or has been given up after its first piece. It is not in the history
    /// yet.
    virtual void attemptEnded(const LiveGame& game) = 0;
    /// Adds to what the screen shows.
    virtual void show(PlayDisplay& display, const LiveGame* game) = 0;
    /// The player is leaving.
    virtual void leave() {}

    /// While there is a result, play has ended until the next retry.
    const std::optional<Result>& result() const { return m_result; }

protected:
    /// It can be set again while it is on the screen.
    void setResult(Result result) {
        m_result = std::move(result);
        m_resultChanged();
    }

private:
    friend class GameLoop; // it hears of each result, and clears it at a retry

    std::optional<Result> m_result;
    std::function<void()> m_resultChanged = [] {};
};

/// A set-up's frame rate, with its slow motion.
inline FrameRate playingRateOf(const Setup& setup) {
    const FrameRate console = frameRateOf(setup);
    return {console.frames * setup.get(keys::speed), console.seconds * 100};
}

} // namespace rightwell
