#include "player/strengths.h"

#include <cmath>

namespace rightwell::coach {
namespace {

/// A way of playing, and the score that it was measured to give. A weak player burns lines to be
/// safe and comes apart on level 19, as people do.
struct Rung {
    double score;
    double slips; ///< The share of the pieces.
    double slipsFrom19;
    double aggression;
};

constexpr std::array slowHands{Rung{20'000, 0.3, 1, 0.03},       Rung{112'000, 0.16, 1, 0.1},
                               Rung{275'000, 0.06, 4, 0.018},    Rung{400'000, 0.05, 4, 0.03},
                               Rung{538'000, 0.04, 4.5, 0.1},    Rung{615'000, 0.03, 5.5, 0.25},
                               Rung{650'000, 0.0245, 4.8, 0.29}, Rung{800'000, 0.018, 3.4, 0.35},
                               Rung{1'000'000, 0.02, 1.9, 0.3},  Rung{1'250'000, 0.002, 1, 1}};
constexpr std::array fastHands{Rung{20'000, 0.35, 1, 0.03},    Rung{100'000, 0.15, 1, 1},
                               Rung{300'000, 0.075, 4, 0.018}, Rung{534'000, 0.05, 4.5, 0.1},
                               Rung{790'000, 0.04, 2.7, 0.5},  Rung{1'170'000, 0.0287, 1.58, 0.42},
                               Rung{1'325'000, 0.025, 1, 0.4}, Rung{1'500'000, 0.003, 1, 1}};

constexpr int slowestOfFastHands = 16;

} // namespace

SimulatedPlayer playerOfStrength(std::int64_t score) {
    const int hertz = score > 1'000'000 ? 20 : 0;
    return playerOfStrength(score, {hertz, Hands::usualReaction, Hands::usualMissRate});
}

SimulatedPlayer playerOfStrength(std::int64_t score, Hands hands) {
    using Ladder = std::span<const Rung>;
    const Ladder ladder =
        hands.at(2).pace() >= slowestOfFastHands ? Ladder(fastHands) : Ladder(slowHands);
    const auto above =
        std::ranges::lower_bound(ladder.begin() + 1, ladder.end() - 1, score, {}, &Rung::score);
    const Rung& below = *(above - 1);
    const double share =
        std::clamp((double(score) - below.score) / (above->score - below.score), 0.0, 1.0);
    // Aggression acts by its ratio, and the two rates of slips each by its own amount.
    const double slips = std::lerp(below.slips, above->slips, share);
    const double slipsFrom19 =
        std::lerp(below.slips * below.slipsFrom19, above->slips * above->slipsFrom19, share);
    const double aggression =
        below.aggression * std::pow(above->aggression / below.aggression, share);
    return {hands, SlipRates::typical(slips), float(aggression), slipsFrom19 / slips};
}

std::optional<std::int64_t> strengthOf(const Logbook& logbook) {
    constexpr std::size_t latest = 30;
    std::vector<double> from18;
    std::vector<double> all;
    const auto& games = logbook.games();
    for (auto game = games.rbegin(); game != games.rend() && from18.size() < latest; ++game) {
        if (!game->setsBests() || !game->isAveraged(false) || game->drill->rules != RuleSet::Nes)
            continue;
        if (game->startLevel == 18)
            from18.push_back(double(game->score));
        if (all.size() < latest)
            all.push_back(double(game->score));
    }
    if (all.size() < fewestGamesForStrength)
        return std::nullopt;
    return std::int64_t(
        medianOf(from18.size() < fewestGamesForStrength ? all : from18).value_or(0));
}

} // namespace rightwell::coach
