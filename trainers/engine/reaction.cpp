#include "engine/reaction.h"

#include <bit>
#include <bitset>
#include <limits>

namespace rightwell::coach {
namespace {

constexpr std::size_t mostPromising = 7;
using Costs = std::array<float, pieceKinds>;

Costs costsOf(const Candidate& candidate, float restOfGame) {
    Costs costs{};
    for (int kind = 0; kind < pieceKinds; ++kind)
        costs[kind] = candidate.before(Piece(kind)).total(restOfGame);
    return costs;
}

/// Moves to the front the one that is best on average, and after it those that do most better than
/// that one for some next pieces, or come nearest to it. Says how many there are.
std::size_t sortPromising(std::span<Candidate> candidates, Piece piece, float restOfGame) {
    constexpr float worseCounts = 0.1F;
    const auto& odds = oddsAfter(piece);
    const auto meanOf = [&](const Candidate& candidate) {
        return expectedBest({&candidate, 1}, piece, restOfGame).total(restOfGame);
    };
    std::swap(candidates.front(), *std::ranges::min_element(candidates, {}, meanOf));
    const Costs first = costsOf(candidates.front(), restOfGame);
    std::vector<float> gaps(candidates.size());
    for (std::size_t i = 1; i < candidates.size(); ++i) {
        const Costs costs = costsOf(candidates[i], restOfGame);
        for (int kind = 0; kind < pieceKinds; ++kind) {
            const float gap = costs[kind] - first[kind];
            gaps[i] += odds[kind] * std::min(gap, worseCounts * gap);
        }
    }
    const std::size_t count = std::min(mostPromising, candidates.size());
    for (std::size_t i = 1; i < count; ++i) {
        const auto next = std::min_element(gaps.begin() + std::ptrdiff_t(i), gaps.end());
        std::swap(candidates[i], candidates[std::size_t(next - gaps.begin())]);
        std::swap(gaps[i], *next);
    }
    return count;
}

/// Each set of candidates, as bits, that one state of the piece and the hands leaves open.
std::bitset<1U << mostPromising> openSetsOf(std::span<const Candidate> candidates,
                                            const Reach& reach, int frame) {
    std::bitset<1U << mostPromising> sets;
    std::array<Reach::States, mostPromising> sources; // NOLINT: each is written before it is read
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        sources[i] = reach.sourcesOf(candidates[i].placement, frame);
        sets[std::size_t{1} << i] = true;
    }
    for (int grip = 0; grip < reach.grips(); ++grip) {
        Reach::Places places = 0;
        for (std::size_t i = 0; i < candidates.size(); ++i)
            places |= sources[i][grip];
        while (places != 0) {
            const Reach::Places place = std::bit_floor(places);
            Reach::Places alike = places; // that leave the same ones open
            std::size_t set = 0;
            for (std::size_t i = 0; i < candidates.size(); ++i) {
                const bool isOpen = (sources[i][grip] & place) != 0;
                set |= std::size_t(isOpen) << i;
                alike &= isOpen ? sources[i][grip] : ~sources[i][grip];
            }
            sets[set] = true;
            places &= ~alike;
        }
    }
    return sets;
}

} // namespace

std::span<Candidate> openAfterReaction(std::span<Candidate> candidates, const Reach& reach,
                                       const Horizon& horizon) {
    if (horizon.reaction == 0 || candidates.empty())
        return candidates;
    const Piece piece = candidates.front().placement.position.piece;
    const float restOfGame = horizon.restOfGame();
    candidates = candidates.first(sortPromising(candidates, piece, restOfGame));
    std::array<Costs, mostPromising> costs{};
    Costs least = costsOf(candidates.front(), restOfGame);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        costs[i] = costsOf(candidates[i], restOfGame);
        std::ranges::transform(least, costs[i], least.begin(), std::ranges::min);
    }
    if (least == costs.front())
        return candidates.first(1);

    const auto sets = openSetsOf(candidates, reach, horizon.reaction);
    std::pair best{std::numeric_limits<float>::max(), std::size_t{1}};
    for (std::size_t set = 1; set < sets.size(); ++set) {
        if (!sets[set])
            continue;
        least.fill(std::numeric_limits<float>::max());
        for (std::size_t left = set; left != 0; left &= left - 1)
            std::ranges::transform(least, costs[std::countr_zero(left)], least.begin(),
                                   std::ranges::min);
        float mean = 0;
        for (int kind = 0; kind < pieceKinds; ++kind)
            mean += oddsAfter(piece)[kind] * least[kind];
        best = std::min(best, {mean, set});
    }
    std::size_t open = 0;
    for (std::size_t left = best.second; left != 0; left &= left - 1)
        std::swap(candidates[open++], candidates[std::countr_zero(left)]);
    return candidates.first(open);
}

} // namespace rightwell::coach
