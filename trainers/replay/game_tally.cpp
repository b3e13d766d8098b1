#include "replay/game_tally.h"

namespace rightwell {
namespace {

void countSpawn(Tally& tally, const Game& game) {
    tally.spawn(game.standing().piece, game.well(), game.dasCharge());
}

} // namespace

Tally tallyFrom(const Game& game, bool beforeTransition) {
    const Standing now = game.standing();
    Tally tally({now.level, now.lines.value_or(0), now.score, beforeTransition, game.rules(),
                 game.region()});
    countSpawn(tally, game);
    return tally;
}

void countFrame(Tally& tally, const Game& game, Events events, bool steered) {
    if (const auto taps = game.taps(); taps && steered)
        tally.steer(game.dasCharge().value_or(0), taps->taps, taps->hertz);
    if (events.has(Event::Moved) || events.has(Event::Rotated))
        tally.touchPiece();
    const Standing now = game.standing();
    if (events.has(Event::Scored) && events.rows > 0)
        tally.clear(events.rows, now.level, now.score, now.payLevel);
    tally.setScore(now.score);
    // The Game Boy raises the level some time after the clear.
    if (events.has(Event::LevelUp))
        tally.setLevel(now.level);
    if (events.has(Event::Spawned))
        countSpawn(tally, game);
}

} // namespace rightwell
