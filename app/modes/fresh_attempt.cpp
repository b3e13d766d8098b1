#include "modes/fresh_attempt.h"

#include "setup/game_options.h"
#include "setup/text.h"

#include <QRandomGenerator>

namespace rightwell {
namespace {

void drawStart(Setup& setup, std::uint16_t randomBits, QRandomGenerator& random) {
    setup.set("rng", text::fromHex(randomBits, 4));
    setup.set("frame-counter", random.bounded(256));
    setup.set("spawn-count", random.bounded(256));
    if (setup.has("seed-drawn"))
        setup.set("seed", Seed::draw(random.generate()));
}

} // namespace

Replay freshAttempt(Replay replay, Buttons held, const Game* previous, QRandomGenerator& random) {
    Setup& setup = replay.setup;
    // 0 and 1 are the two values that the register never leaves.
    const auto randomBits = std::uint16_t(random.bounded(2, 0x10000));
    setup.set("scoring", "uncapped");
    if (setup.has("takeover")) {
        Takeover::add(setup, {int(replay.inputs.size()), randomBits});
        return replay;
    }
    // A cartridge carries some things from a game's end into the next. It has no retry to do so.
    const bool carriesOver = previous && previous->over() && !setup.has("versus");
    if (carriesOver)
        setup.set("preview", previous->view().next ? 1 : 0);
    if (setup.rules() != RuleSet::Nes) {
        setup.set("seed", random.generate());
        return replay;
    }
    drawStart(setup, randomBits, random);
    if (!setup.has("versus"))
        setup.set("held", spell(held));
    if (carriesOver) {
        const nes::State& before = previous->nes()->state();
        setup.set("das", before.das);
        setup.set("push-down", std::min(before.pushDown, 255));
    }
    return replay;
}

} // namespace rightwell
