#include "coach/costs.h"

#include "rule_set.h"

namespace rightwell::coach {
namespace {

constexpr float lineOfATetris = float(basePoints(4)) / 4;
/// About what a game that went on would cost, so that there is no gain in hurrying or stalling.
constexpr float finishing = 1000;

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

float burnOf(int cleared) {
    return lineOfATetris * float(cleared) - float(basePoints(cleared));
}

Candidate candidateOf(const Network& network, const Stack& stack, const Horizon& horizon,
                      const Placement& placement) {
    Candidate candidate{placement, stack, horizon, 0, {}};
    candidate.cleared = candidate.stack.lock(placement.position.cells());
    candidate.horizon = horizon.after(candidate.cleared);
    const float burn = burnOf(candidate.cleared);
    if (candidate.horizon.linesLeft <= 0) {
        // The lines by which the last clear overshoots the end are a gift.
        candidate.forecast.burns.fill(finishing + burn +
                                      lineOfATetris * float(candidate.horizon.linesLeft));
        return candidate;
    }
    Network::HiddenActivations activations; // NOLINT: it is only written to
    candidate.forecast =
        network.forecast(Features(candidate.stack, candidate.horizon), activations);
    for (int i = 0; i < Forecast::lanes; ++i) {
        candidate.forecast.burns[i] = burn + patience * candidate.forecast.burns[i];
        candidate.forecast.risk[i] = patience * std::min(candidate.forecast.risk[i], 1.0F);
    }
    return candidate;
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
