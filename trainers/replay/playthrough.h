#pragma once

#include "replay/game.h"
#include "replay/replay.h"
#include "statistics/tally.h"

namespace rightwell {

/// A game with its statistics kept as it goes. Live play, stored games and review all use this.
class Playthrough {
public:
    explicit Playthrough(const Setup& setup);
    /// Played to the replay's last frame.
    explicit Playthrough(const Replay& replay);

    Events step(Buttons held);

    const Game& game() const { return m_game; }
    const Tally& tally() const { return m_tally; }
    Figures figures() const;
    /// None while the game could go on.
    std::optional<Outcome> ending() const;
    /// Whether a piece has locked since the game began, or was taken over.
    bool begun() const { return m_begun; }

private:
    void beginTally();
    void count(Events events);

    Game m_game;
    Tally m_tally;
    int m_startLevel;
    int m_firstFrame = 0;
    int m_lastFrame = 0;
    bool m_begun = false;
};

} // namespace rightwell
