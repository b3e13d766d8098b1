#pragma once

#include "engine/advisor.h"
#include "player/steered_game.h"
#include "replay/replay.h"

#include <functional>

namespace rightwell::coach {

/// Gives the buttons of each frame for one piece.
using Steer = std::function<std::vector<Buttons>(Advisor&, const Situation&)>;

/// The way to the coach's best placement.
std::vector<Buttons> bestInputs(Advisor& advisor, const Situation& situation);
/// The way to any placement, with no wait for the preview. None if it is out of reach.
std::optional<std::vector<Buttons>> directInputsTo(const Situation& situation, Hands hands,
                                                   const nes::Position& position);

/// Plays on from the end of `start`, by pressing buttons, until it tops out or comes to `stop`.
Replay playOn(Replay start, const Weights& weights, Hands hands, Stop stop,
              const Steer& steer = bestInputs);

/// An empty board on a level, with the pieces of game number `seed`.
Replay seededStart(std::uint32_t seed, int level);
/// Game number `seed` of self-play, from an empty board.
Replay selfPlay(std::uint32_t seed, int level, const Weights& weights, Hands hands, int lines);

} // namespace rightwell::coach
