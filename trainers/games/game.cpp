#include "games/game.h"

#include "setup/game_options.h"

namespace rightwell {

Game::Any Game::begin(const Setup& setup, Scoring scoring) {
    switch (setup.rules()) {
    case RuleSet::GameBoy: return GameBoyGame(setup);
    case RuleSet::Dx: return DxGame(setup);
    default: return NesGame(setup, scoring);
    }
}

Game::Game(const Setup& setup, Scoring scoring) : m_game(begin(setup, scoring)) {}

Events Game::step(Buttons held) {
    return std::visit([held](auto& game) { return game.step(held); }, m_game);
}

void Game::receive(int rows) {
    if (auto* first = std::get_if<GameBoyGame>(&m_game))
        first->receive(rows);
    else if (auto* second = std::get_if<DxGame>(&m_game))
        second->receive(rows);
}

int Game::frame() const {
    return std::visit([](const auto& game) { return game.frame(); }, m_game);
}

FrameRate Game::frameRate() const {
    return std::visit([](const auto& game) { return game.frameRate(); }, m_game);
}

bool Game::over() const {
    return std::visit([](const auto& game) { return game.over(); }, m_game);
}

View Game::view() const {
    return std::visit([](const auto& game) { return game.view(); }, m_game);
}

Well Game::well() const {
    return std::visit([](const auto& game) { return game.well(); }, m_game);
}

Standing Game::standing() const {
    return std::visit([](const auto& game) { return game.standing(); }, m_game);
}

std::optional<int> Game::goal() const {
    return std::visit([](const auto& game) { return game.goal(); }, m_game);
}

Remarks Game::remarks() const {
    return std::visit([](const auto& game) { return game.remarks(); }, m_game);
}

void Game::complete(Figures& figures) const {
    std::visit([&figures](const auto& game) { game.complete(figures); }, m_game);
    if (const auto lines = goal())
        figures.survived = standing().lines >= *lines;
}

const handheld::State* Game::handheld() const {
    if (gameBoy())
        return &gameBoy()->state();
    return dx() ? &dx()->state() : nullptr;
}

FrameRate frameRateOf(const Setup& setup) {
    return setup.rules() == RuleSet::Nes ? nes::timingOf(regionOf(setup)).frameRate
                                         : handheld::frameRate;
}

} // namespace rightwell
