#include "player/danger.h"

#include "engine/costs.h"

#include <cmath>
#include <numeric>

namespace rightwell::coach {
namespace {

double logOdds(double chance) {
    chance = std::clamp(chance, 1e-4, 0.995);
    return std::log(chance / (1 - chance));
}

/// The network knows the simulated person, and counts each later piece a little less. These weights
/// turn its risk into the danger for real people. `bench_people` fits them.
constexpr DangerGauge::Signs weightsOfSigns{2.487, 1.897, -2.899};

/// Skill buys an amateur little safety, and a strong player much. So the rough estimate of an
/// amateur's skill that one game gives does little harm.
double safetyOf(double rung) {
    return std::pow(rung / 10, 3);
}

/// Real players from amateurs upwards differ on boards as rung 7 does, and their skill then shifts
/// the odds. A beginner also dies on slow levels, where that rung never would.
Horizon ofAnAmateur(Horizon horizon) {
    constexpr int rung = 7;
    if (horizon.person)
        horizon.person->rung = std::min(horizon.person->rung + rung - Skill::weakestAmateur, rung);
    return horizon;
}

double dangerOf(const DangerGauge::Signs& signs) {
    return 1 / (1 + std::exp(-std::inner_product(signs.begin(), signs.end(), weightsOfSigns.begin(),
                                                 0.0)));
}

} // namespace

DangerGauge::DangerGauge(const Weights& weights, const Horizon& horizon, const Skill& skill)
    : m_network(weights.person), m_safety(safetyOf(skill.rung)),
      m_usualRisk(costOfEmptyBoard(m_network, ofAnAmateur(horizon)).risk) {}

DangerGauge::Signs DangerGauge::signsOf(const Stack& stack, Piece coming,
                                        const Horizon& horizon) const {
    Network::HiddenActivations activations; // NOLINT: it is only written to
    const Forecast forecast =
        m_network.forecast(Features(stack, ofAnAmateur(horizon)), activations);
    return {1, logOdds(forecast.risk[indexOf(coming)]), m_safety};
}

double DangerGauge::of(const Stack& stack, Piece coming, const Horizon& horizon) const {
    return stack.fits({coming}) ? dangerOf(signsOf(stack, coming, horizon)) : 1;
}

double DangerGauge::usual() const {
    return dangerOf({1, logOdds(m_usualRisk), m_safety});
}

double DangerGauge::beyondUsual(double danger, double usual) {
    return std::max(danger - usual, 0.0) / std::max(1 - usual, 0.01);
}

double troubleOf(const BoardAtSpawn& board, nes::Progress progress, nes::Region region, Hands hands,
                 const Weights& weights) {
    const Situation situation =
        Situation::of(board.well, board.piece, board.piece, progress, region);
    const Horizon horizon = situation.horizon(hands);
    const DangerGauge gauge(weights, horizon, hands.skill.value_or(Skill{}));
    return DangerGauge::beyondUsual(gauge.of(situation.stack, board.piece, horizon), gauge.usual());
}

} // namespace rightwell::coach
