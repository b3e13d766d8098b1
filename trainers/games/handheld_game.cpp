#include "games/handheld_game.h"

#include "drills/piece_list.h"
#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "dx/power.h"
#include "games/handheld_options.h"
#include "games/match_terms.h"
#include "setup/game_options.h"

namespace rightwell {
namespace {

constexpr int roundGarbageRows = 10;
constexpr int roundPieces = 256;
constexpr int linesToSurvive = 20;

/// Both players get the same pieces, the same garbage and the same hole.
template <class State>
void prepareRound(State& state, int height) {
    state.level = roundLevel;
    state.goalLines = roundLines;
    state.scores = false;
    handheld::layGarbage(state.grid, state.dealer.dice, roundGarbageRows, 2 * height);
    std::string list;
    while (list.size() < roundPieces)
        list += letterOf(state.dealer.deal());
    constexpr std::array<int, pieceKinds> holes{3, 3, 5, 1, 9, 5, 7};
    state.attacks.hole = holes[pieceLetters.find(list.back())];
    state.dealer.list = list;
    state.dealer.wraps = true;
}

Remark linesToNextLevel(const handheld::State& state) {
    return {TRANSLATABLE("Rules", "LEVEL-UP IN"),
            {"%1", {std::int64_t{std::max(handheld::linesToLeave(state.level) - state.lines, 0)}}}};
}

StartSummary summaryOf(const handheld::State& state, int framesPerRow, bool levelRises) {
    StartSummary summary{state.level, state.lines, framesPerRow};
    if (levelRises)
        summary.nextLevel =
            StartSummary::LevelUp{state.level + 1, handheld::linesToLeave(state.level)};
    return summary;
}

Message clockOf(std::int64_t seconds) {
    return {seconds % 60 < 10 ? "%1:0%2" : "%1:%2", {seconds / 60, seconds % 60}};
}

} // namespace

template <class State>
HandheldGame<State>::HandheldGame(const Setup& setup) : m_takeovers(Takeover::pointsOf(setup)) {
    m_state.dealer.dice.seed(std::uint32_t(setup.get(keys::handheldSeed)));
    m_state.preview = setup.get(keys::preview);
    const int height = setup.get(keys::height);
    if (setup.has(keys::versus)) {
        prepareRound(m_state, height);
        return;
    }
    m_state.level = setup.get(keys::startLevel);
    m_state.dealer.list = setup.get(keys::pieces);
    if (const auto well = handheldBoardFrom(setup.get(keys::board)))
        m_state.grid.setWell(*well);
    else
        handheld::layGarbage(m_state.grid, m_state.dealer.dice, 2 * height, 2 * height);
}

template <class State>
State& HandheldGame<State>::advance() {
    for (const Takeover::Point& point : m_takeovers) {
        if (point.frame == m_frame)
            m_state.dealer.dice.seed(point.randomBits);
    }
    ++m_frame;
    return m_state;
}

GameBoyGame::GameBoyGame(const Setup& setup)
    : HandheldGame(setup), m_height(setup.get(keys::height)) {
    m_state.heart = setup.has(keys::heart);
    if (setup.get(keys::mode) == GameType::B)
        m_state.goalLines = gb::bTypeLines;
    if (setup.has(keys::level20)) {
        m_state.level = gb::highestLevel - 1;
        m_state.lines = handheld::linesToLeave(m_state.level) - 10;
        m_goal = handheld::linesToLeave(m_state.level) + linesToSurvive;
    }
    gb::setUp(m_state);
}

Events GameBoyGame::step(Buttons held) {
    gb::step(advance(), held);
    return m_state.events;
}

Remarks GameBoyGame::remarks() const {
    if (m_state.bType() || m_state.level == gb::highestLevel)
        return {};
    return {linesToNextLevel(m_state)};
}

void GameBoyGame::complete(Figures& figures) const {
    figures.dropPoints = m_state.dropPoints;
}

StartSummary GameBoyGame::startSummary() const {
    return summaryOf(m_state, gb::framesPerRow(m_state.level, m_state.heart), !m_state.bType());
}

Celebration GameBoyGame::celebration(const Figures& figures) const {
    if (!m_state.bType())
        return Celebration::ofRocket(nes::Rocket(gb::rocketFor(figures.score)), figures.score);
    if (m_state.end != handheld::End::Won)
        return {};
    const int band = gb::bandFor(m_state.level, m_height);
    return {.kind = band > 0 ? Celebration::Kind::Band : Celebration::Kind::None,
            .ending = Ending{band == 10 ? nes::Rocket::Shuttle : nes::Rocket::None,
                             int(figures.score), 0, band, int(figures.score / 100 + 1)},
            .breakdown = Celebration::Breakdown{m_state.clears, m_state.level, m_state.dropPoints}};
}

DxGame::DxGame(const Setup& setup)
    : HandheldGame(setup), m_earnsPower(std::ranges::none_of(
                               std::array<AnyKey, 5>{keys::board, keys::pieces, keys::takeover,
                                                     keys::speed, keys::versus},
                               [&setup](AnyKey key) { return setup.has(key); })),
      m_isRace(setup.get(keys::mode) != GameType::Marathon && !setup.has(keys::versus) &&
               !setup.has(keys::takeover)) {
    m_state.levelRises = setup.get(keys::mode) == GameType::Marathon && !setup.has(keys::versus);
    if (setup.get(keys::mode) == GameType::Ultra)
        m_state.frameLimit = dx::ultraFrames;
    else if (setup.get(keys::mode) == GameType::FortyLines)
        m_state.goalLines = dx::sprintLines;
    dx::setUp(m_state);
}

Events DxGame::step(Buttons held) {
    dx::step(advance(), held);
    return m_state.events;
}

Remarks DxGame::remarks() const {
    const std::int64_t seconds = frameRate().millisecondsOf(m_state.framesPlayed) / 1000;
    if (m_state.frameLimit > 0) {
        const std::int64_t left = frameRate().millisecondsOf(m_state.frameLimit) / 1000 - seconds;
        return {{TRANSLATABLE("Rules", "TIME LEFT"), clockOf(left), left <= 10}};
    }
    if (m_state.goalLines > 0)
        return {{TRANSLATABLE("Rules", "TIME"), clockOf(seconds)}};
    return m_state.level < dx::highestLevel ? Remarks{linesToNextLevel(m_state)} : Remarks{};
}

StartSummary DxGame::startSummary() const {
    return summaryOf(m_state, dx::framesPerRow(m_state.level), m_state.levelRises);
}

void DxGame::complete(Figures& figures) const {
    figures.dropPoints = m_state.dropPoints;
    if (m_earnsPower && over())
        figures.power = dx::powerOf(m_state.score, m_state.dropPoints, m_state.lines);
    // The race against the clock leaves pauses out.
    if (m_isRace)
        figures.duration = frameRate().millisecondsOf(m_state.framesPlayed);
}

} // namespace rightwell
