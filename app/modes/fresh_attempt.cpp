#include "modes/fresh_attempt.h"

#include "drills/takeover.h"
#include "games/match_terms.h"
#include "setup/game_options.h"

#include <QRandomGenerator>

namespace rightwell {

Replay freshAttempt(Replay replay, Buttons held, const Game* previous, QRandomGenerator& random) {
    Setup& setup = replay.setup;
    // The NES's random number generator would be stuck for ever on 0 or 1.
    const auto randomBits = std::uint16_t(random.bounded(2, 0x10000));
    setup.set(keys::scoring, "uncapped");
    if (setup.has(keys::takeover)) {
        Takeover::add(setup, {int(replay.inputs.size()), randomBits});
        return replay;
    }
    drawStart(setup, {randomBits, [&random] { return random.generate(); }, held});
    // Only from a game that ended: a cartridge has no retry that could carry anything over.
    if (previous && previous->over() && !setup.has(keys::versus))
        previous->carryOver(setup);
    return replay;
}

} // namespace rightwell
