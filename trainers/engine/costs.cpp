#include "engine/costs.h"

#include "rule_set.h"

namespace rightwell::coach {
namespace {

/// The share of a cost that still counts one piece later. At the killscreen, and in a person's
/// hands, costs are large and stacks soon forget their past.
constexpr float patience = 0.995F;
constexpr float shortPatience = 0.98F;

float patienceAt(const Horizon& horizon) {
    if (horizon.person)
        return shortPatience;
    // With anything less, it would pay to put off a change of speed.
    if (horizon.linesInSight() > 0)
        return 1;
    return horizon.atKillScreen() ? shortPatience : patience;
}

} // namespace

const std::array<float, Forecast::lanes>& oddsAfter(Piece last) {
    static constexpr auto odds = [] {
        std::array<std::array<float, Forecast::lanes>, pieceKinds> table{};
        for (int before = 0; before < pieceKinds; ++before) {
            for (int roll = 0; roll < 8; ++roll) {
                if (roll != before && roll != pieceKinds)
                    table[before][roll] += 1.0F / 8;
                table[before][(roll + nes::shapeOf(Piece(before)).id) % pieceKinds] += 2.0F / 8 / 8;
            }
        }
        return table;
    }();
    return odds[indexOf(last)];
}

Candidate candidateOf(const Network& network, const Stack& stack, const Horizon& horizon,
                      const Placement& placement) {
    Candidate candidate{placement, stack, horizon, 0, 0, {}, {}};
    const int cleared = candidate.cleared = candidate.stack.lock(placement.position.cells());
    candidate.share = {patienceAt(horizon), patienceAt(horizon)};
    if (cleared > 0) {
        const Horizon& next = candidate.horizon = horizon.after(cleared);
        const int inSight = horizon.linesInSight();
        const int past = inSight > 0 ? std::max(cleared - inSight, 0) : 0;
        // The lines by which the last clear overshoots the end are a gift.
        candidate.burn = horizon.linePrice() * float(cleared - past) - float(basePoints(cleared)) +
                         (next.linesLeft > 0 ? next.linePrice() * float(past) : 0);
        candidate.share.risk *= next.restOfGame() / horizon.restOfGame();
    }
    candidate.horizon.charge = placement.das;
    if (candidate.horizon.linesLeft <= 0) {
        // As much as a game that went on, so that there is no gain in hurrying or stalling.
        candidate.forecast.burns.fill(toppingOut.burns + candidate.burn);
        return candidate;
    }
    Network::HiddenActivations activations; // NOLINT: it is only written to
    Forecast& forecast = candidate.forecast =
        network.forecast(Features(candidate.stack, candidate.horizon), activations);
    for (int i = 0; i < Forecast::lanes; ++i) {
        forecast.burns[i] = candidate.burn + candidate.share.burns * forecast.burns[i];
        forecast.risk[i] = candidate.share.risk * std::min(forecast.risk[i], 1.0F);
    }
    return candidate;
}

Cost costOfEmptyBoard(const Network& network, const Horizon& horizon) {
    Horizon charged = horizon;
    charged.charge = nes::timingOf(nes::Region::Ntsc).dasDelay;
    Network::HiddenActivations activations; // NOLINT: it is only written to
    const Forecast empty = network.forecast(Features({}, charged), activations);
    const int piece = indexOf(Piece::T);
    return {empty.burns[piece], std::min(empty.risk[piece], 1.0F)};
}

Cost allowanceAt(const Network& network, const Horizon& horizon) {
    if (horizon.linesInSight() > 0 && !horizon.person)
        return {};
    // Their lines are priced at what they pay, so this alone keeps the costs above zero.
    if (horizon.atKillScreen() || horizon.person)
        return {-(1 - shortPatience) * toppingOut.burns, 0};
    // It leaves an empty board costing what its next fifty pieces do, and a margin for the stacks
    // that are better still.
    constexpr float share = patience - 0.98F;
    constexpr float margin = 500;
    const Cost empty = costOfEmptyBoard(network, horizon);
    return {share * (empty.burns - margin), share * empty.risk};
}

Cost less(Cost cost, Cost allowance) {
    return {cost.burns - allowance.burns,
            std::max(cost.risk - allowance.risk * (1 - cost.risk), 0.0F)};
}

Cost expectedBest(std::span<const Candidate> candidates, Piece piece, float restOfGame) {
    if (candidates.empty())
        return toppingOut;
    Forecast best = candidates.front().forecast;
    for (const Candidate& candidate : candidates) {
        const Forecast& other = candidate.forecast;
        for (int i = 0; i < Forecast::lanes; ++i) {
            const bool better = other.burns[i] + restOfGame * other.risk[i] <
                                best.burns[i] + restOfGame * best.risk[i];
            best.burns[i] = better ? other.burns[i] : best.burns[i];
            best.risk[i] = better ? other.risk[i] : best.risk[i];
        }
    }
    Cost mean;
    for (int i = 0; i < pieceKinds; ++i) {
        mean.burns += oddsAfter(piece)[i] * best.burns[i];
        mean.risk += oddsAfter(piece)[i] * best.risk[i];
    }
    return mean;
}

} // namespace rightwell::coach
