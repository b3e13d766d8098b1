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

} // namespace

Hands MeasuredHands::orUsual() const {
    Hands hands{hertz.value_or(0), reaction.value_or(Hands::usualReaction),
                missRateRight.value_or(Hands::usualMissRate)};
    hands.missRateLeft = missRateLeft.value_or(Hands::usualMissRate);
    return hands;
}

MeasuredHands MeasuredHands::of(const Logbook& logbook) {
    constexpr std::size_t latest = 30;
    /// A tapper's DAS counter is near 0 at every spawn, and a DAS player's mostly over 10.
    constexpr double chargeOfDasPlayers = 6;
    std::vector<double> charges;
    std::vector<double> rates;
    std::vector<double> reactions;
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
    return hands;
}

} // namespace rightwell::coach
