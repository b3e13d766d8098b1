#include "games/match.h"

#include "drills/no_pause.h"
#include "games/match_terms.h"

namespace rightwell {
namespace {

constexpr int framesOfCountIn = 90;
constexpr int framesAfterRound = 180;

} // namespace

Setup Match::roundSetup(int seat) const {
    Setup setup = seat == 0 ? m_setup : fromOtherSeat(m_setup);
    if (m_round > 0)
        matchTermsOf(setup.rules()).reseed(setup, m_round);
    return setup;
}

Match::Match(const Setup& setup)
    : m_setup(setup), m_linked(setup.get(keys::versus) == Opponent::Link), m_games(gamesOfRound()) {
    m_status.winsNeeded = matchTermsOf(setup.rules()).fixedWins.value_or(setup.get(keys::firstTo));
}

std::array<Game, 2> Match::gamesOfRound() const {
    return {Game(roundSetup(0)), Game(roundSetup(1))};
}

int Match::rowsSentBy(Events events) {
    return events.has(Event::Scored) ? handheld::Attacks::sentBy(events.rows) : 0;
}

std::array<Events, 2> Match::step(const MatchInput& input) {
    const std::array<Buttons, 2>& held = input.held;
    ++m_frame;
    const std::array pressed{held[0].without(m_held[0]), held[1].without(m_held[1])};
    m_held = held;
    std::array<Events, 2> events{};
    switch (m_status.stage) {
    case Stage::Ready: awaitPlayers(pressed); break;
    case Stage::CountIn:
        if (--m_status.framesLeft == 0)
            m_status.stage = Stage::Playing;
        break;
    case Stage::Playing:
        if (pressed[0].has(Button::Start) && !m_linked && !m_setup.has(keys::noPause)) {
            m_status.paused = !m_status.paused;
            events[0].add(Event::PauseToggled);
        } else if (!m_status.paused) {
            events = play(input);
        }
        break;
    case Stage::RoundOver:
    case Stage::Over:
        for (Game& game : m_games) {
            if (game.over())
                game.step({}); // for its curtain
        }
        if (!over() && --m_status.framesLeft == 0) {
            ++m_round;
            m_games = gamesOfRound();
            m_status = {
                .wins = m_status.wins, .winsNeeded = m_status.winsNeeded, .roundWinner = {}};
        }
        break;
    }
    return events;
}

void Match::awaitPlayers(std::array<Buttons, 2> pressed) {
    for (const int seat : {0, 1}) {
        if ((pressed[seat] & Buttons{Button::A, Button::Start}).any())
            m_status.ready[seat] = true;
    }
    if (m_status.ready[0] && m_status.ready[1]) {
        m_status.stage = Stage::CountIn;
        m_status.framesLeft = framesOfCountIn;
    }
}

std::array<Events, 2> Match::play(const MatchInput& input) {
    std::array<Events, 2> events{};
    for (const int seat : {0, 1})
        events[seat] = m_games[seat].step(input.held[seat].without({Button::Start}));
    // Only once both have moved, so that neither seat gets its garbage a frame sooner.
    for (const int seat : {0, 1}) {
        const int rows = m_linked ? input.garbage[seat] : rowsSentBy(events[1 - seat]);
        if (rows > 0)
            m_games[seat].receive(rows);
    }
    judgeRound();
    return events;
}

void Match::judgeRound() {
    if (!m_games[0].over() && !m_games[1].over())
        return;
    const bool onPoints = traitsOf(m_games[0].rules()).matchOnPoints;
    // In a race, a finish beats playing on, and playing on beats a top-out.
    const auto merit = [onPoints](const Game& game) -> std::int64_t {
        const Standing standing = game.standing();
        return onPoints ? standing.score : standing.won ? 2 : game.over() ? 0 : 1;
    };
    const std::int64_t lead = merit(m_games[0]) - merit(m_games[1]);
    const int behind = lead > 0 ? 1 : 0;
    // A player who is still alive may chase a score down.
    const bool chaseGoesOn = onPoints && (lead == 0 ? !m_games[0].over() || !m_games[1].over()
                                                    : !m_games[behind].over());
    if (!chaseGoesOn)
        endRound(lead == 0 ? std::nullopt : std::optional(1 - behind));
}

void Match::endRound(std::optional<int> winner) {
    m_status.roundWinner = winner;
    m_status.framesLeft = framesAfterRound;
    const bool decided = winner && ++m_status.wins[*winner] == m_status.winsNeeded;
    m_status.stage = decided ? Stage::Over : Stage::RoundOver;
}

} // namespace rightwell
