#include "player/profile.h"

#include <cmath>

namespace rightwell::coach {

namespace {

/// To the nearest ten percent, so that the advice does not waver from game to game.
std::optional<int> missRateOf(const MissCounts::Side& side) {
    // The usual rate counts for this many hard placements, and fewer real ones measure nothing.
    constexpr double assumed = 4;
    if (side.tight < assumed)
        return std::nullopt;
    const double percent =
        (100 * side.missed + assumed * Hands::usualMissRate) / (side.tight + assumed);
    return std::clamp(int(std::lround(percent / 10)) * 10, 10, 90);
}

/// In Hz. Less than this is the noise of measuring.
constexpr int plainDifference = 2;

/// Not a mean of two, since DAS is 0. None with too few games.
std::optional<int> middleOf(std::vector<double> values) {
    constexpr std::size_t fewest = 3;
    std::ranges::sort(values);
    return values.size() < fewest ? std::nullopt : std::optional(int(values[values.size() / 2]));
}

} // namespace

Hands MeasuredHands::orUsual() const {
    Hands hands{hertz.value_or(0), reaction.value_or(Hands::usualReaction),
                missRateRight.value_or(Hands::usualMissRate)};
    hands.missRateLeft = missRateLeft.value_or(Hands::usualMissRate);
    hands.hertzFrom19 = hertzFrom19;
    hands.leftSlowerBy = leftSlowerBy.value_or(0);
    return hands;
}

MeasuredHands MeasuredHands::of(const Logbook& logbook) {
    constexpr std::size_t latest = 30;
    /// A tapper's DAS counter is near 0 at every spawn, and a DAS player's mostly over 10.
    constexpr double chargeOfDasPlayers = 6;
    std::vector<double> charges;
    std::vector<double> rates;
    std::vector<double> reactions;
    std::vector<double> before19;
    std::vector<double> from19;
    std::vector<double> lags;
    MissCounts misses;
    const auto& games = logbook.games();
    for (auto game = games.rbegin(); game != games.rend() && charges.size() < latest; ++game) {
        // A drill of a few pieces, or one with no steering at all, shows nothing.
        if (!game->mine || game->idle || !game->dasAverage || !game->tetrisRate)
            continue;
        // A takeover is often a rescue, which is not how the player usually steers.
        if (game->drill->assisted || game->drill->isTakeover())
            continue;
        charges.push_back(*game->dasAverage);
        if (game->tapHertz)
            rates.push_back(*game->tapHertz);
        if (game->hertzBefore19)
            before19.push_back(*game->hertzBefore19);
        if (game->hertzFrom19)
            from19.push_back(*game->hertzFrom19);
        if (game->hertzLeft && game->hertzRight)
            lags.push_back(*game->hertzRight - *game->hertzLeft);
        misses.add(game->misses);
        if (game->reaction)
            reactions.push_back(*game->reaction);
    }
    MeasuredHands hands;
    if (const auto reaction = medianOf(reactions))
        hands.reaction = int(std::lround(*reaction));
    hands.missRateRight = missRateOf(misses.right);
    hands.missRateLeft = missRateOf(misses.left);
    if (!charges.empty())
        hands.hertz = 0;
    const auto rate = medianOf(rates);
    if (rate && medianOf(charges) < chargeOfDasPlayers)
        hands.hertz = std::clamp(int(std::lround(*rate)), Hands::slowest, Hands::fastest);
    const auto before = middleOf(before19);
    const auto after = middleOf(from19);
    if (before && after && std::abs(*after - *before) >= plainDifference) {
        hands.hertz = before;
        hands.hertzFrom19 = after;
    }
    if (const auto lag = middleOf(lags); lag && std::abs(*lag) >= plainDifference) {
        hands.leftSlowerBy = std::clamp(*lag, -Hands::mostUneven, Hands::mostUneven);
        // The speeds above are of both sides together, and now stand for the right.
        for (std::optional<int>* hertz : {&hands.hertz, &hands.hertzFrom19}) {
            if (hertz->value_or(0) > 0)
                *hertz = std::clamp(hertz->value_or(0) + *lag / 2, Hands::slowest, Hands::fastest);
        }
    }
    return hands;
}

} // namespace rightwell::coach
