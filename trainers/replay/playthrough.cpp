#include "replay/playthrough.h"

#include "games/match_terms.h"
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
    beginTally();
}

Playthrough::Playthrough(const Replay& replay) : Playthrough(replay.setup) {
    for (std::size_t frame = 0; frame < replay.inputs.size(); ++frame)
        step(replay.inputs[frame], replay.rivalOn(frame));
}

void Playthrough::beginTally() {
    const Standing now = game().standing();
    m_tally =
        Tally({now.level, now.lines.value_or(0), now.score,
               /*beforeTransition=*/now.level == m_startLevel, game().rules(), game().region()});
    countSpawn();
}

void Playthrough::countSpawn() {
    m_tally.spawn(game().standing().piece, game().well(), game().dasCharge());
}

Events Playthrough::step(Buttons held, Buttons rival) {
    if (auto* match = std::get_if<Match>(&m_played))
        return stepMatch(*match, held, rival);
    Game& game = std::get<Game>(m_played);
    const bool wasOver = game.over();
    const bool steering = game.standing().steering;
    const Events events = game.step(held);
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

Events Playthrough::stepMatch(Match& match, Buttons held, Buttons rival) {
    const Match::Status before = match.status();
    const bool steering = game().standing().steering && !before.paused;
    const auto events = match.step({held, rival});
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
    if (const auto taps = game().taps(); taps && steered)
        m_tally.steer(game().dasCharge().value_or(0), taps->taps, taps->hertz);
    const Standing now = game().standing();
    m_begun = m_begun || events.has(Event::Locked) || over();
    if (events.has(Event::Scored) && events.rows > 0)
        m_tally.clear(events.rows, now.level, now.score, now.payLevel);
    m_tally.setScore(now.score);
    // The Game Boy raises the level some time after the clear.
    if (events.has(Event::LevelUp))
        m_tally.setLevel(now.level);
    if (events.has(Event::Spawned))
        countSpawn();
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
    return figures;
}

std::optional<Outcome> Playthrough::ending() const {
    if (!over())
        return std::nullopt;
    return match() || game().standing().won ? Outcome::Finished : Outcome::ToppedOut;
}

} // namespace rightwell
