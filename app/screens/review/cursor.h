#pragma once

#include "playback/playback.h"

namespace rightwell {

/// A place in a game being reviewed, and the ways to move it.
class Cursor {
public:
    explicit Cursor(std::shared_ptr<const Playback> game) : m_game(std::move(game)) {}

    const Playback& game() const { return *m_game; }
    int frame() const { return m_frame; }
    bool atEnd() const { return m_frame == m_game->lastFrame(); }
    /// The index of the piece in play, or of the one that locked last.
    int piece() const;

    void seek(int frame);
    /// To the frame that is on screen this many milliseconds into the game.
    void seekTime(double milliseconds);
    /// Plays on for this many milliseconds.
    void advance(double milliseconds) { seekTime(m_time + milliseconds); }
    void stepPiece(int direction);
    void stepClear(int direction);
    /// Far enough before the end to see what went wrong.
    void toLastPieces();

private:
    template <class Marks>
    void stepAmong(const Marks& marks, int direction);

    std::shared_ptr<const Playback> m_game;
    int m_frame = 0;
    double m_time = 0;
};

} // namespace rightwell
