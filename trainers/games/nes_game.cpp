#include "games/nes_game.h"

#include "nes/scoring.h"
#include "nes/screen.h"
#include "setup/game_options.h"
#include "setup/text.h"

namespace rightwell {
namespace {

nes::State stateBeforeSetUp(const Setup& setup, Scoring scoring) {
    const nes::Mode mode = setup.value("mode") == "b" ? nes::Mode::B : nes::Mode::A;
    nes::State state =
        nes::newGame(regionOf(setup), mode, setup.number("start-level"), setup.number("height"));
    state.tunables.scoreCapped = scoring == Scoring::AsSetUp && setup.value("scoring") == "capped";
    state.randomiser = {std::uint16_t(text::toHex(setup.value("rng"), 4).value_or(0)),
                        std::uint8_t(setup.number("spawn-count"))};
    state.frameCounter = std::uint8_t(setup.number("frame-counter"));
    state.das = setup.number("das");
    state.pushDown = setup.number("push-down");
    state.preview = setup.number("preview") == 1;
    state.held = buttonsFrom(setup.value("held")).value_or(Buttons{});
    return state;
}

} // namespace

NesGame::NesGame(const Setup& setup, Scoring scoring)
    : m_state(stateBeforeSetUp(setup, scoring)), m_trainers(setup) {
    nes::setUp(m_state, m_trainers);
}

Events NesGame::step(Buttons held) {
    m_trainers.beforeFrame(m_frame++, m_state);
    nes::step(m_state, held, m_trainers);
    return m_state.events;
}

View NesGame::view() const {
    View view = nes::viewOf(m_state);
    m_trainers.show(view, m_state);
    return view;
}

Standing NesGame::standing() const {
    const nes::State& s = m_state;
    return {.level = s.progress.level,
            .lines = s.mode == nes::Mode::A ? std::optional(s.progress.lines) : std::nullopt,
            .score = s.score,
            .piece = s.position.piece,
            .next = s.next,
            .payLevel = s.tunables.payLevel,
            .steering = s.phase == nes::Phase::Control && !s.paused,
            .paused = s.paused,
            .won = s.phase == nes::Phase::Won};
}

void NesGame::complete(Figures& figures) const {
    const nes::State& s = m_state;
    figures.score = m_trainers.appraise(s);
    // A trainer can take points away, and no game is to have earned less than nothing.
    figures.startScore = std::min(figures.startScore, figures.score);
    if (s.mode == nes::Mode::B) {
        // The cartridge also pays the bonus for a lost game that scored enough for a rocket.
        const bool paid = s.over() && nes::rocketFor(s.score) != nes::Rocket::None;
        figures.bonus = paid ? nes::bTypeBonus(s.progress.level, s.height) : s.bonus;
    }
}

} // namespace rightwell
