#include "player/self_play.h"

#include "games/nes_game.h"
#include "setup/game_options.h"
#include "setup/limits.h"
#include "setup/text.h"

#include <random>
#include <utility>

namespace rightwell::coach {
namespace {

/// What to hold while the piece that is now next has yet to appear.
Buttons leanAfter(const Situation& before, const nes::State& state, Advisor& advisor) {
    Situation coming = before;
    coming.progress.addLines(coming.stack.lock(state.position.cells()));
    coming.falling = FallingPiece::spawned(before.next, state.region,
                                           nes::framesPerRow(state.region, coming.progress.level));
    coming.falling.das = state.das;
    const bool usesDas = advisor.hands().at(coming.falling.framesPerRow).usesDas();
    return usesDas ? advisor.leanFor(coming) : Buttons{};
}

} // namespace

std::vector<Buttons> bestInputs(Advisor& advisor, const Situation& situation) {
    const std::vector<Advice> advice = advisor.advise(situation, Advisor::enough);
    return advice.empty() ? std::vector<Buttons>()
                          : advisor.inputsTo(situation, advice.front().position());
}

std::optional<std::vector<Buttons>> directInputsTo(const Situation& situation, Hands hands,
                                                   const nes::Position& position) {
    Reach reach;
    const std::vector<Placement>& placements =
        reach.search(situation.stack, situation.falling, hands);
    const auto found = std::ranges::find(placements, position, &Placement::position);
    return found == placements.end() ? std::nullopt : std::optional(reach.routeTo(*found).inputs);
}

Replay playOn(Replay start, const Weights& weights, Hands hands, Stop stop, const Steer& steer) {
    Advisor advisor(weights, handsIn(start.setup, hands));
    SteeredGame game(std::move(start), stop);
    for (int piece = 0; game.goesOn() && piece < stop.pieces.value_or(longestReplay); ++piece) {
        const Situation situation = game.situation();
        game.playPiece(steer(advisor, situation), [&](const nes::State& locked) {
            return leanAfter(situation, locked, advisor);
        });
    }
    return std::move(game).replay();
}

Replay seededStart(std::uint32_t seed, int level) {
    std::mt19937 random(seed);
    Setup setup{{keys::scoring, "uncapped"}};
    setup.set(keys::startLevel, level);
    setup.set(keys::rng, text::spellHex(std::uint32_t(2 + random() % 0xFFFE), 4));
    setup.set(keys::frameCounter, std::int64_t(random() % 256));
    setup.set(keys::spawnCount, std::int64_t(random() % 256));
    return {setup, {}};
}

Replay selfPlay(std::uint32_t seed, int level, const Weights& weights, Hands hands, int lines) {
    return playOn(seededStart(seed, level), weights, hands, {lines});
}

} // namespace rightwell::coach
