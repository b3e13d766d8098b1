#include "replay/playthrough.h"

#include "replay/game_tally.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

std::variant<Game, Match> gameOrMatch(const Setup& setup) {
    if (setup.has(keys::versus))
        return Match(setup);
    return Game(setup);
}

} // namespace

Playthrough::Playthrough(const Setup& setup)
    : m_played(gameOrMatch(setup)), m_startLevel(setup.get(keys::startLevel)) {
    if (const auto takeovers = Takeover::pointsOf(setup); !takeovers.empty())
        m_firstFrame = takeovers.back().frame;
    if (setup.has(keys::ghostScore))
        m_ghostScore = setup.get(keys::ghostScore);
    beginTally();
}

Playthrough::Playthrough(const Replay& replay) : Playthrough(replay.setup) {
    for (std::size_t frame = 0; frame < replay.inputs.size(); ++frame)
        step(replay.inputOn(frame));
}

void Playthrough::beginTally() {
    m_tally = tallyFrom(game(), /*beforeTransition=*/game().standing().level == m_startLevel);
}

Events Playthrough::step(const MatchInput& input) {
    if (auto* match = std::get_if<Match>(&m_played))
        return stepMatch(*match, input);
    Game& game = std::get<Game>(m_played);
    const bool wasOver = game.over();
    const bool steering = game.standing().steering;
    const Events events = game.step(input.held[0]);
    if (wasOver)
        return events;
    m_lastFrame = game.frame();
    count(events, steering);
    // What came before a takeover was another game, and is left out as a drill's preset is.
    if (m_lastFrame == m_firstFrame) {
        beginTally();
        m_begun = false;
    }
    return events;
}

Events Playthrough::stepMatch(Match& match, const MatchInput& input) {
    const Match::Status before = match.status();
    const bool steering = game().standing().steering && !before.paused;
    const auto events = match.step(input);
    m_rivalEvents = events[1];
    m_begun = m_begun || m_rivalEvents.has(Event::Locked);
    if (before.stage != Match::Stage::Over)
        m_lastFrame = match.frame();
    if (before.stage == Match::Stage::Playing)
        count(events[0], steering);
    else if (match.status().stage == Match::Stage::Playing)
        beginTally();
    return events[0];
}

void Playthrough::count(Events events, bool steered) {
    countFrame(m_tally, game(), events, steered);
    m_begun = m_begun || events.has(Event::Locked) || over();
}

Figures Playthrough::figures() const {
    Figures figures = m_tally.figures();
    const int firstFrame = frame() < m_firstFrame ? 0 : m_firstFrame;
    figures.duration = game().frameRate().millisecondsOf(std::max(m_lastFrame - firstFrame, 0));
    if (match()) {
        figures.roundsWon = match()->status().wins[0];
        figures.roundsLost = match()->status().wins[1];
    } else {
        game().complete(figures);
    }
    if (m_ghostScore) {
        figures.roundsWon = int(figures.score > m_ghostScore);
        figures.roundsLost = int(figures.score <= m_ghostScore);
        figures.survived.reset(); // the ghost's drill is not what is being practised
    }
    return figures;
}

std::optional<Outcome> Playthrough::ending() const {
    if (!over())
        return std::nullopt;
    return match() || game().standing().won ? Outcome::Finished : Outcome::ToppedOut;
}

} // namespace rightwell
