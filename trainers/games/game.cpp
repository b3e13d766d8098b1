#include "games/game.h"

#include "setup/game_options.h"

namespace rightwell {

namespace {

/// Calls `visitor` with the class that plays a rule set as its template argument.
template <class Visitor>
auto withGameClass(RuleSet rules, Visitor visitor) {
    switch (rules) {
    case RuleSet::GameBoy: return visitor.template operator()<GameBoyGame>();
    case RuleSet::Dx: return visitor.template operator()<DxGame>();
    default: return visitor.template operator()<NesGame>();
    }
}

} // namespace

Game::Any Game::begin(const Setup& setup, Scoring scoring) {
    return withGameClass(setup.rules(), [&]<class Played>() -> Any {
        if constexpr (std::is_constructible_v<Played, Setup, Scoring>)
            return Played(setup, scoring);
        else
            return Played(setup);
    });
}

Game::Game(const Setup& setup, Scoring scoring) : m_game(begin(setup, scoring)) {}

Events Game::step(Buttons held) {
    return std::visit([held](auto& game) { return game.step(held); }, m_game);
}

void Game::receive(int rows) {
    std::visit([rows](auto& game) { game.receive(rows); }, m_game);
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

nes::Region Game::region() const {
    return std::visit([](const auto& game) { return game.region(); }, m_game);
}

std::optional<nes::Progress> Game::paceProgress() const {
    return std::visit([](const auto& game) { return game.paceProgress(); }, m_game);
}

std::optional<std::uint16_t> Game::randomBits() const {
    return std::visit([](const auto& game) { return game.randomBits(); }, m_game);
}

bool Game::crashed() const {
    return std::visit([](const auto& game) { return game.crashed(); }, m_game);
}

int Game::rowsComing() const {
    return std::visit([](const auto& game) { return game.rowsComing(); }, m_game);
}

StartSummary Game::startSummary() const {
    return std::visit([](const auto& game) { return game.startSummary(); }, m_game);
}

bool Game::curtainFull() const {
    return over() && view().curtainRows == Well::rows;
}

void Game::carryOver(Setup& next) const {
    next.set(keys::preview, view().next.has_value());
    if (next.rules() == rules())
        std::visit([&next](const auto& game) { game.carryOver(next); }, m_game);
}

Celebration Game::celebration(const Figures& figures) const {
    return std::visit([&figures](const auto& game) { return game.celebration(figures); }, m_game);
}

const handheld::State* Game::handheld() const {
    if (gameBoy())
        return &gameBoy()->state();
    return dx() ? &dx()->state() : nullptr;
}

FrameRate frameRateOf(const Setup& setup) {
    return withGameClass(setup.rules(), [&]<class Played>() { return Played::frameRateOf(setup); });
}

void drawStart(Setup& setup, const FreshStart& fresh) {
    withGameClass(setup.rules(), [&]<class Played>() { Played::drawStart(setup, fresh); });
}

} // namespace rightwell
