#include "replay/playthrough.h"

#include "nes/scoring.h"

namespace rightwell {

Playthrough::Playthrough(const Setup& setup)
    : m_game(setup), m_startLevel(setup.number("start-level")) {
    if (const auto& takeover = m_game.trainers().get<Takeover>())
        m_firstFrame = takeover->frame();
    beginTally();
}

Playthrough::Playthrough(const Replay& replay) : Playthrough(replay.setup) {
    for (const Buttons held : replay.inputs)
        step(held);
}

void Playthrough::beginTally() {
    const nes::State& state = m_game.state();
    // B-Type's counter runs down; the figures say how many lines were cleared.
    const int lines = state.mode == nes::Mode::B ? 0 : state.progress.lines;
    m_tally = Tally({state.progress.level, lines, state.score,
                     /*beforeTransition=*/state.progress.level == m_startLevel});
    m_tally.spawn(state.position.piece, state.board.well(), state.das);
    m_begun = false;
}

Events Playthrough::step(Buttons held) {
    const bool wasOver = m_game.over();
    const bool steering = m_game.state().phase == nes::Phase::Control && !m_game.state().paused;
    const Events events = m_game.step(held);
    if (wasOver)
        return events;
    m_lastFrame = m_game.frame();
    if (steering)
        m_tally.steer(m_game.state().das, m_game.taps().taps, m_game.taps().hertz);
    count(events);
    // What came before a takeover was another game, and is left out as a drill's preset is.
    if (m_game.frame() == m_firstFrame)
        beginTally();
    return events;
}

void Playthrough::count(Events events) {
    const nes::State& state = m_game.state();
    m_begun = m_begun || events.has(Event::Locked) || m_game.over();
    if (events.has(Event::Scored) && events.rows > 0)
        m_tally.clear(events.rows, state.progress.level, state.score, state.tunables.payLevel);
    m_tally.setScore(state.score);
    if (events.has(Event::Spawned))
        m_tally.spawn(state.position.piece, state.board.well(), state.das);
}

Figures Playthrough::figures() const {
    const nes::State& state = m_game.state();
    Figures figures = m_tally.figures();
    figures.score = m_game.trainers().appraise(state);
    // A trainer can take points away, and no game is to have earned less than nothing.
    figures.startScore = std::min(figures.startScore, figures.score);
    const int firstFrame = m_game.frame() < m_firstFrame ? 0 : m_firstFrame;
    figures.duration = m_game.frameRate().millisecondsOf(std::max(m_lastFrame - firstFrame, 0));
    if (state.mode == nes::Mode::B) {
        // The cartridge also pays the bonus for a lost game that scored enough for a rocket.
        const bool paid = state.over() && nes::rocketFor(state.score) != nes::Rocket::None;
        figures.bonus = paid ? nes::bTypeBonus(state.progress.level, state.height) : state.bonus;
    }
    if (const auto goal = m_game.trainers().get<Survival>()->goal())
        figures.survived = state.progress.lines >= *goal;
    return figures;
}

std::optional<Outcome> Playthrough::ending() const {
    if (!m_game.over())
        return std::nullopt;
    return m_game.state().phase == nes::Phase::Won ? Outcome::Finished : Outcome::ToppedOut;
}

} // namespace rightwell
