#pragma once

#include "games/match.h"
#include "replay/replay.h"
#include "statistics/tally.h"

namespace rightwell {

/// A game or a match, with its statistics kept as it goes. Live play, stored games and review all
/// use this. In a match, the statistics are the first player's in the latest round; `roundsOf` has
/// all the others.
class Playthrough {
public:
    explicit Playthrough(const Setup& setup);
    /// Played to the replay's last frame.
    explicit Playthrough(const Replay& replay);

    /// Gives the first player's events.
    Events step(const MatchInput& input);
    Events step(Buttons held) { return step(MatchInput{{held}}); }

    int frame() const { return match() ? match()->frame() : game().frame(); }
    bool over() const { return match() ? match()->over() : game().over(); }
    bool paused() const { return match() ? match()->status().paused : game().standing().paused; }
    const Game& game() const { return match() ? match()->game(0) : std::get<Game>(m_played); }
    /// Null in a game for one.
    const Match* match() const { return std::get_if<Match>(&m_played); }
    Events rivalEvents() const { return m_rivalEvents; }

    const Tally& tally() const { return m_tally; }
    Figures figures() const;
    /// None while the game could go on.
    std::optional<Outcome> ending() const;
    /// Whether a piece has locked since the game began, or was taken over.
    bool begun() const { return m_begun; }

private:
    Events stepMatch(Match& match, const MatchInput& input);
    void beginTally();
    void count(Events events, bool steered);

    std::variant<Game, Match> m_played;
    Events m_rivalEvents;
    Tally m_tally;
    int m_startLevel;
    std::optional<std::int64_t> m_ghostScore;
    int m_firstFrame = 0;
    int m_lastFrame = 0;
    bool m_begun = false;
};

} // namespace rightwell
