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

Sequel sequelOf(const Network& network, const Stack& stack, const Outlook& outlook,
                const Placement& placement) {
    Sequel sequel{placement, stack, outlook, 0, {}};
    sequel.cleared = sequel.stack.lock(placement.position.cells());
    sequel.outlook = outlook.after(sequel.cleared);
    const float burn = burnOf(sequel.cleared);
    if (sequel.outlook.linesLeft <= 0) {
        // The lines by which the last clear overshoots the end are a gift.
        sequel.forecast.burns.fill(finishing + burn +
                                   lineOfATetris * float(sequel.outlook.linesLeft));
        return sequel;
    }
    Network::Thoughts thoughts; // NOLINT: it is only written to
    sequel.forecast = network.forecast(Features(sequel.stack, sequel.outlook), thoughts);
    for (int i = 0; i < Forecast::lanes; ++i) {
        sequel.forecast.burns[i] = burn + patience * sequel.forecast.burns[i];
        sequel.forecast.risk[i] = patience * std::min(sequel.forecast.risk[i], 1.0F);
    }
    return sequel;
}

Cost expectedBest(std::span<const Sequel> sequels, Piece piece, float life) {
    if (sequels.empty())
        return toppingOut;
    Forecast best = sequels.front().forecast;
    for (const Sequel& sequel : sequels) {
        const Forecast& other = sequel.forecast;
        for (int i = 0; i < Forecast::lanes; ++i) {
            const bool better =
                other.burns[i] + life * other.risk[i] < best.burns[i] + life * best.risk[i];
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
