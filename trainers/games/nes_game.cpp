#include "games/nes_game.h"

#include "drills/seed.h"
#include "games/match_terms.h"
#include "nes/kill_screen.h"
#include "nes/scoring.h"
#include "nes/screen.h"
#include "setup/game_options.h"
#include "setup/text.h"

namespace rightwell {
namespace {

nes::State stateBeforeSetUp(const Setup& setup, Scoring scoring) {
    const nes::Mode mode = setup.get(keys::mode) == GameType::B ? nes::Mode::B : nes::Mode::A;
    nes::State state =
        nes::newGame(regionOf(setup), mode, setup.get(keys::startLevel), setup.get(keys::height));
    state.tunables.scoreCapped =
        scoring == Scoring::AsSetUp && setup.get(keys::scoring) == "capped";
    state.randomiser = {std::uint16_t(text::parseHex(setup.get(keys::rng), 4).value_or(0)),
                        std::uint8_t(setup.get(keys::spawnCount))};
    state.frameCounter = std::uint8_t(setup.get(keys::frameCounter));
    state.das = setup.get(keys::das);
    state.pushDown = setup.get(keys::pushDown);
    state.preview = setup.get(keys::preview);
    state.held = buttonsFrom(setup.get(keys::held)).value_or(Buttons{});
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
    figures.survived = m_trainers.judge(s);
    // A trainer can take points away, and no game is to have earned less than nothing.
    figures.startScore = std::min(figures.startScore, figures.score);
    if (s.mode == nes::Mode::B) {
        // The cartridge also pays the bonus for a lost game that scored enough for a rocket.
        const bool paid = s.over() && nes::rocketFor(s.score) != nes::Rocket::None;
        figures.bonus = paid ? nes::bTypeBonus(s.progress.level, s.height) : s.bonus;
    }
}

FrameRate NesGame::frameRateOf(const Setup& setup) {
    return nes::timingOf(regionOf(setup)).frameRate;
}

void NesGame::drawStart(Setup& setup, const FreshStart& fresh) {
    setup.set(keys::rng, text::spellHex(fresh.randomBits, 4));
    setup.set(keys::frameCounter, fresh.draw() >> 24U);
    setup.set(keys::spawnCount, fresh.draw() >> 24U);
    if (setup.has(keys::seedDrawn))
        setup.set(keys::seed, Seed::draw(fresh.draw()));
    if (!setup.has(keys::versus))
        setup.set(keys::held, spell(fresh.held));
}

void NesGame::carryOver(Setup& next) const {
    next.set(keys::das, m_state.das);
    next.set(keys::pushDown, std::min(m_state.pushDown, 255));
}

std::optional<nes::Progress> NesGame::paceProgress() const {
    const bool usual = m_state.mode == nes::Mode::A && m_trainers.leaveScoringAlone() &&
                       !m_state.tunables.payLevel;
    return usual ? std::optional(m_state.progress) : std::nullopt;
}

StartSummary NesGame::startSummary() const {
    const nes::Progress& progress = m_state.progress;
    StartSummary summary{progress.level, progress.lines};
    if (m_state.mode == nes::Mode::B) {
        summary.bonusForWin = nes::bTypeBonus(progress.level, m_state.height);
        return summary;
    }
    const int nextLevel = (progress.level + 1) % (nes::highestLevel + 1);
    if (const auto lines = progress.nextLevelUp())
        summary.nextLevel = StartSummary::LevelUp{nextLevel, *lines};
    const int killScreen = nes::killScreenOf(m_state.region);
    if (const auto lines = progress.linesAtLevel(killScreen); lines && nextLevel != killScreen)
        summary.killScreen = StartSummary::LevelUp{killScreen, *lines};
    return summary;
}

Celebration NesGame::celebration(const Figures& figures) const {
    const nes::Rocket rocket = nes::rocketFor(figures.score);
    // A preset score launches nothing until the attempt has been survived.
    if (rocket != nes::Rocket::None && rocket == nes::rocketFor(figures.startScore) &&
        figures.survived == false)
        return {};
    if (!figures.bonus)
        return Celebration::ofRocket(rocket, figures.score);
    if (m_state.phase == nes::Phase::Won || figures.bonus > 0)
        return {Celebration::Kind::Bonus, Ending{nes::Rocket::None, figures.bonus, figures.score}};
    return {};
}

} // namespace rightwell
