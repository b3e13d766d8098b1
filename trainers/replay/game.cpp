#include "replay/game.h"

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

Game::Game(const Setup& setup, Scoring scoring)
    : m_state(stateBeforeSetUp(setup, scoring)), m_trainers(setup) {
    nes::setUp(m_state, m_trainers);
}

Events Game::step(Buttons held) {
    m_trainers.beforeFrame(m_frame++, m_state);
    nes::step(m_state, held, m_trainers);
    return m_state.events;
}

View Game::view() const {
    View view = nes::viewOf(m_state);
    m_trainers.show(view, m_state);
    return view;
}

} // namespace rightwell
