#pragma once

#include "playback/playback.h"

namespace rightwell {

/// A game's score at each line count from 0. A clear's points are spread over its rows.
std::vector<std::int64_t> scoreByLines(const Playback& game);

/// A ghost on one frame of a race.
struct GhostView {
    View view;
    Rival who;
    std::int64_t lead = 0; ///< The player's, over the ghost's score at the same line count.
};

/// A finished NES game that plays again beside a live one.
class Ghost {
public:
    /// `firstFrame` is where the game was taken over, if it was. `date` is when it was played.
    Ghost(std::shared_ptr<const Playback> game, int firstFrame, std::int64_t date);

    /// The same start and the same pieces, with the ghost named in the set-up.
    const Replay& start() const { return m_start; }
    std::int64_t finalScore() const { return m_scoreByLines.back(); }
    /// How far a player is ahead of the ghost's score at the same line count.
    std::int64_t leadOf(std::int64_t score, int lines) const;

    void rewind();
    /// Plays on for the time of one frame. The ghost's own pauses are skipped.
    void step();
    const View& view() const { return m_view; }
    bool over() const { return m_frame == m_game->lastFrame(); }

private:
    std::shared_ptr<const Playback> m_game;
    std::vector<std::int64_t> m_scoreByLines;
    Replay m_start;
    int m_firstFrame = 0;
    int m_frame = 0;
    double m_milliseconds = 0;
    View m_view;
};

} // namespace rightwell
