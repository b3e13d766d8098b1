#pragma once

#include "player/person.h"
#include "player/self_play.h"

/// Whole games of the simulated person.
namespace rightwell::coach {

/// Gives the placement that a person is to aim for, in place of their own choice.
using Choose = std::function<Placement(const Situation&)>;

/// Plays on from the end of `start` by pressing buttons. The same seed gives the same game.
Replay simulate(Replay start, const Weights& weights, const Person& person, std::uint32_t seed,
                Stop stop = {}, const Choose& choose = {});

enum class Roughness : std::uint8_t { Clean, Average, Rough };
/// A stack that a person could have on this level.
Well likelyStack(std::uint32_t seed, Roughness roughness, int level, const Weights& weights);

} // namespace rightwell::coach
