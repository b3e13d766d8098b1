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

/// What is being played: a drill, the player's mistakes, a qualifier or a match. A mode supplies
/// each attempt, hears how it ended, and says what to show. It has no widgets.
class Mode {
public:
    virtual ~Mode() = default;

    /// Called at the start and at each retry. Gives none if the mode has screens of its own first.
    virtual std::optional<Attempt> nextAttempt() = 0;
    /// Of the console that is being played, with any slow motion.
    virtual FrameRate frameRate() const = 0;
    /// The attempt has been given its random state, and is about to be played.
    virtual void attemptBegan(const LiveGame& /*game*/) {}
    /// The attempt is over, or has been given up after its first piece. It is not in the history
    /// yet.
    virtual void attemptEnded(const LiveGame& game) = 0;
    /// The player is leaving.
    virtual void leave() {}

    /// Once there is one, play has ended until the next retry.
    virtual const std::optional<Result>& result() const = 0;
    /// Adds to what the screen shows. `game` is null while there is no attempt.
    virtual void show(PlayDisplay& display, const LiveGame* game) = 0;
    /// For a mode that adds to a result which is already shown. The loop sets it.
    std::function<void()> resultChanged = [] {};

    // These two are for a routine, which has to know when it can move on to its next step.

    /// Whether the player has chosen something again, and the next attempt is no fresh one.
    virtual bool isRepeating() const { return false; }
    /// Whether there is nothing new left to play.
    virtual bool isUsedUp() const { return false; }

    // The rest is for a mode that goes on between its games, as a qualifier does.

    /// What the mode wants of the loop after a frame.
    struct Request {
        bool dropsGame = false; ///< The attempt is stored as abandoned, and leaves the screen.
        std::optional<Attempt> next = {};
        bool interruptsGame = false; ///< The attempt is stored as interrupted, and stays in view.
    };
    virtual Request afterFrame(Buttons /*held*/, const LiveGame* /*game*/) { return {}; }
    /// Whether the attempt is stepped on this frame.
    virtual bool runsGame() const { return true; }
    /// On a console there is no retry, a tap between two frames is lost, and the reset combination
    /// goes to the game.
    virtual bool followsConsole() const { return false; }
    /// Whether the clock may stand still in mid-game. Over a link the other player would not wait.
    virtual bool canStandStill() const { return true; }
    virtual bool allowsRetry() const { return !followsConsole(); }
    /// Whether leaving now should be confirmed.
    virtual bool isCostlyToLeave(const LiveGame* game, bool paused) const {
        return game && game->isCostlyToLose() && !paused;
    }
};

/// A set-up's frame rate, with its slow motion.
inline FrameRate playingRateOf(const Setup& setup) {
    const FrameRate console = frameRateOf(setup);
    return {console.frames * setup.get(keys::speed), console.seconds * 100};
}

} // namespace rightwell
