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

Replay playOn(Replay start, const Network& network, Hands hands, Stop stop, const Steer& steer) {
    Advisor advisor(network, handsIn(start.setup, hands));
    NesGame game(start.setup);
    for (const Buttons held : start.inputs)
        game.step(held);
    const nes::State& state = game.state();
    const auto goesOn = [&] {
        return !game.over() && game.frame() < longestReplay &&
               state.progress.lines < stop.lines.value_or(longestReplay);
    };
    const auto press = [&](Buttons held) {
        start.inputs.push_back(held);
        game.step(held);
    };
    // A game can be taken over in a pause.
    while (state.paused)
        press(state.held.any() ? Buttons{} : Buttons{Button::Start});

    for (int piece = 0; goesOn() && piece < stop.pieces.value_or(longestReplay); ++piece) {
        Situation situation = Situation::of(state);
        situation.lastLine = stop.lines;
        const std::vector<Buttons> inputs = steer(advisor, situation);
        std::size_t frame = 0;
        for (; goesOn() && state.phase == nes::Phase::Control; ++frame)
            press(frame < inputs.size() ? inputs[frame] : Buttons{});
        const Buttons lean = goesOn() ? leanAfter(situation, state, advisor) : Buttons{};
        // Hands that were late finish their presses after the piece has locked.
        for (; goesOn() && state.phase != nes::Phase::Control; ++frame)
            press(frame < inputs.size() ? inputs[frame] : lean);
    }
    start.setup.set(keys::assists, "coach");
    return start;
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

Replay selfPlay(std::uint32_t seed, int level, const Network& network, Hands hands, int lines) {
    return playOn(seededStart(seed, level), network, hands, {lines});
}

Well likelyStack(std::uint32_t seed, Roughness roughness, int level, const Network& network) {
    struct Kind {
        Range height;
        Range holes;
        unsigned slipsInAHundred;
    };
    const Kind kind = std::array{Kind{{4, 8}, {0, 0}, 0}, Kind{{6, 10}, {1, 2}, 8},
                                 Kind{{8, 12}, {3, 7}, 25}}[std::size_t(roughness)];
    const auto within = [](int value, Range range) {
        return value >= range.least && value <= range.most;
    };
    std::mt19937 random(seed);
    const auto anyPiece = [&random] { return Piece(random() % pieceKinds); };
    Advisor advisor(network, {15});
    Well well;
    Piece next = anyPiece();
    constexpr int warmUp = 15;
    constexpr int mostPieces = 5000;
    for (int piece = 0; piece < mostPieces; ++piece) {
        const Stack stack = Stack::of(well);
        const int height = std::ranges::max(heightsOf(stack));
        if (piece > warmUp && within(height, kind.height) && within(holesIn(stack), kind.holes))
            break;
        const Piece current = std::exchange(next, anyPiece());
        // At the killscreen's speed, nobody would have built much of a stack.
        const auto advice =
            advisor.advise(Situation::of(well, current, next, {std::min(level, 19)}), 0);
        const std::size_t slip = random() % 100 < kind.slipsInAHundred ? 1 + random() % 8 : 0;
        if (advice.size() > slip && height < 14)
            lockInColour(well, advice[slip].position());
        else
            well = {};
    }
    return well;
}

} // namespace rightwell::coach
