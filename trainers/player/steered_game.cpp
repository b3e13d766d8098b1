#include "player/steered_game.h"

#include "setup/game_options.h"
#include "setup/limits.h"

namespace rightwell::coach {

SteeredGame::SteeredGame(Replay start, Stop stop)
    : m_replay(std::move(start)), m_stop(stop), m_game(m_replay.setup), m_beforeSpawn(m_game) {
    for (const Buttons held : m_replay.inputs)
        m_game.step(held);
    // A game can be taken over in a pause.
    while (m_game.state().paused)
        press(m_game.state().held.any() ? Buttons{} : Buttons{Button::Start});
}

bool SteeredGame::goesOn() const {
    return !m_game.over() && m_game.frame() < longestReplay &&
           m_game.state().progress.lines < m_stop.lines.value_or(longestReplay);
}

Situation SteeredGame::situation() const {
    Situation situation = Situation::of(m_game.state());
    situation.lastLine = m_stop.lines;
    return situation;
}

void SteeredGame::press(Buttons held) {
    m_replay.inputs.push_back(held);
    m_game.step(held);
}

void SteeredGame::holdAtSpawn(Buttons lean) {
    m_game = m_beforeSpawn;
    m_replay.inputs.pop_back();
    press(lean);
}

void SteeredGame::playPiece(const std::vector<Buttons>& inputs,
                            const std::function<Buttons(const nes::State&)>& lean) {
    const nes::State& state = m_game.state();
    std::size_t frame = 0;
    for (; goesOn() && state.phase == nes::Phase::Control; ++frame)
        press(frame < inputs.size() ? inputs[frame] : Buttons{});
    const Buttons held = lean && goesOn() ? lean(state) : Buttons{};
    // Hands that were late finish their presses after the piece has locked.
    for (; goesOn() && state.phase != nes::Phase::Control; ++frame) {
        if (state.phase == nes::Phase::Spawn)
            m_beforeSpawn = m_game;
        press(frame < inputs.size() ? inputs[frame] : held);
    }
}

Replay SteeredGame::replay() && {
    m_replay.setup.set(keys::assists, "coach");
    return std::move(m_replay);
}

} // namespace rightwell::coach
