#pragma once

#include "games/match.h"

#include <deque>

namespace rightwell {

/// One frame of one player's round, as that player played it.
struct SeatFrame {
    int round = 0;
    Buttons held;
    std::uint8_t garbage = 0; ///< The rows that took effect after this frame.
    std::uint32_t check = 0;  ///< A hash of the game after this frame, to detect divergence.
    bool operator==(const SeatFrame&) const = default;
};

/// One side of a match over a link, with no network in it. The player is in seat 0.
///
/// Each board runs by itself: the player's on every frame of the clock, and the rival's as its
/// frames arrive. A plain `Match` follows behind as the referee. It takes the nth frame of both
/// players together, so both sides judge each round alike, whatever the network did.
class LinkedMatch {
public:
    /// How far a rival can be ahead, in frames. It bounds the memory that a rival can take.
    static constexpr std::size_t longestLead = 36'000;

    enum class Fault : std::uint8_t { None, Diverged, BrokeTheRules };

    /// What one frame of the player's clock has brought about.
    struct Step {
        Events events; ///< Of the player's own board.
        /// The round for which the player has just become ready. This and `played` go to the rival.
        std::optional<int> readyFor;
        std::optional<SeatFrame> played;
        std::vector<MatchInput> settled; ///< The referee's new frames, for the replay.
    };

    explicit LinkedMatch(const Setup& setup);

    Step step(Buttons held);
    /// As if the player had pressed A on the READY sign.
    void sayReady() { m_saysReady = true; }
    /// After a fault in either of these, the match can go no further.
    Fault rivalIsReady(int round);
    Fault rivalPlayed(const SeatFrame& frame);

    const Match& referee() const { return m_referee; }
    /// A seat's game as far as it is known, which in mid-round is ahead of the referee's copy.
    const Game& game(int seat) const { return isPlaying() ? m_games[seat] : m_referee.game(seat); }

private:
    struct Attack {
        /// The rival's frame that sent it. It lands no earlier in the player's game.
        int frame = 0;
        int rows = 0;
    };

    bool isPlaying() const { return m_referee.status().stage == Match::Stage::Playing; }
    void waitForRound(Buttons pressed, Step& step);
    void playOwnFrame(Buttons held, Step& step);
    void settle(const MatchInput& input, Step& step);

    Match m_referee;
    std::array<Game, 2> m_games;
    std::array<std::deque<SeatFrame>, 2> m_unsettled;
    std::deque<Attack> m_attacks;
    Buttons m_held{Button::Start, Button::A}; ///< The press that began the match is not a new one.
    bool m_saysReady = false;
    int m_rivalReadyFor = -1;
};

} // namespace rightwell
