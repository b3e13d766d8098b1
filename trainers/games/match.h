#pragma once

#include "games/game.h"
#include "games/rival.h"

namespace rightwell {

/// What both players put into one frame of a match.
struct MatchInput {
    std::array<Buttons, 2> held{};
    /// The rows that reach each player after this frame. Only a match over a link has these, since
    /// there they come when the network brings them.
    std::array<std::uint8_t, 2> garbage{};
    bool operator==(const MatchInput&) const = default;
};

/// A match of rounds between two players, from the first READY sign to the deciding win. A plain
/// value, stepped on both players' buttons. Only seat 0 can pause, and nobody can over a link.
class Match {
public:
    enum class Stage : std::uint8_t { Ready, CountIn, Playing, RoundOver, Over };

    /// What the screen shows of a match, besides the two games.
    struct Status {
        Stage stage = Stage::Ready;
        std::array<bool, 2> ready{};
        std::array<int, 2> wins{};
        int winsNeeded = 0;
        int framesLeft = 0;             ///< Of the count-in, or of the wait after a round.
        std::optional<int> roundWinner; ///< None for a draw too.
        bool paused = false;
        bool operator==(const Status&) const = default;
    };

    explicit Match(const Setup& setup);

    std::array<Events, 2> step(const MatchInput& input);
    std::array<Events, 2> step(Buttons first, Buttons second) { return step({{first, second}}); }
    /// The rows of garbage that a player's frame sends to the other.
    static int rowsSentBy(Events events);

    int frame() const { return m_frame; }
    bool over() const { return m_status.stage == Stage::Over; }
    Rival rival() const { return Rival::of(m_setup); }
    /// From 0.
    int round() const { return m_round; }
    const Status& status() const { return m_status; }
    /// The set-up with the seed of the present round, and with one player's handicap.
    Setup roundSetup(int seat = 0) const;
    const Game& game(int seat) const { return m_games[seat]; }
    bool operator==(const Match&) const = default;

private:
    std::array<Game, 2> gamesOfRound() const;
    void awaitPlayers(std::array<Buttons, 2> pressed);
    std::array<Events, 2> play(const MatchInput& input);
    void judgeRound();
    void endRound(std::optional<int> winner);

    Setup m_setup;
    bool m_linked;
    int m_round = 0;
    std::array<Game, 2> m_games;
    Status m_status;
    /// The press that began the match is not a new one.
    std::array<Buttons, 2> m_held{Buttons{Button::Start, Button::A}, Buttons{}};
    int m_frame = 0;
};

} // namespace rightwell
