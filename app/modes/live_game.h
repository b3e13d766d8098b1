#pragma once

#include "games/computer.h"
#include "replay/playthrough.h"

#include <memory>

class QRandomGenerator;

namespace rightwell {

class MistakeDrill;

/// What the player asked to play. Every retry is a fresh attempt at the same launch.
struct Launch {
    /// The set-up and, for "play from here", the buttons up to the takeover.
    Replay start;
    /// Stacks to start on, one drawn for each attempt.
    std::vector<Well> stacks = {};
    /// Gives each attempt its own `start`.
    std::shared_ptr<MistakeDrill> mistakes = {};
};

/// One attempt: a game being played, and the replay being written of it.
class LiveGame {
public:
    /// Draws a fresh random state. `previous` is the game before, if there was one.
    LiveGame(const Launch& launch, Buttons held, bool keepsShortTaps, const LiveGame* previous,
             std::int64_t startedAt, QRandomGenerator& random);

    /// After the game's end this only moves the curtain, and records nothing. `rival` is what a
    /// second player holds; the computer presses its own buttons.
    Events step(Buttons held, Buttons rival = {});

    const Setup& setup() const { return m_replay.setup; }
    const Playthrough& playthrough() const { return m_playthrough; }
    const Game& game() const { return m_playthrough.game(); }
    bool over() const { return m_playthrough.over(); }
    bool paused() const { return m_playthrough.paused(); }
    std::int64_t startedAt() const { return m_startedAt; }
    /// The replay so far, with `unlessEnded` as the outcome of a game that could go on.
    Replay replay(Outcome unlessEnded) const;
    /// A full game past its first level-up, or a match, which one slip of a finger should not end.
    bool isCostlyToLose() const;

private:
    Replay m_replay;
    Playthrough m_playthrough;
    std::optional<Computer> m_computer;
    std::int64_t m_startedAt;
};

} // namespace rightwell
