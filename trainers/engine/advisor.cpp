#include "engine/advisor.h"

#include "engine/manoeuvres.h"
#include "engine/misses.h"
#include "engine/reaction.h"
#include "engine/second_opinion.h"

#include <cmath>
#include <limits>
#include <map>

namespace rightwell::coach {
namespace {

/// By about this much, at most, the next piece's placements change a cost.
constexpr float doubtOfAShallowLook = 150;
/// Placements that cost this share more than the best are not worth a second look, or a third.
constexpr float secondLookWithin = 0.12F;
constexpr float thirdLookWithin = 0.02F;
constexpr std::ptrdiff_t mostThirdLooks = 3;
/// How many placements of the next piece a third look follows, for each piece that can come after.
constexpr std::ptrdiff_t mostFollowed = 2;
/// Likewise for the ways of setting off before the next piece is known.
constexpr float openingLookWithin = 0.03F;
constexpr std::size_t mostOpeningLooks = 3;

/// Costs near the end of a game can be close to zero, where no share of them would be a margin.
float withinOf(float cost, float share) {
    constexpr float leastCost = 1000;
    return cost + share * std::max(cost, leastCost);
}

/// The open ones at the front of a list that is sorted by cost: at most `most`, and none dearer
/// than the first by more than `share`.
std::span<Advice> closeCalls(std::span<Advice> advice, std::ptrdiff_t most, float share) {
    advice = advice.first(std::size_t(std::min(most, std::ssize(advice))));
    return {advice.begin(), std::ranges::find_if(advice, [&](const Advice& one) {
                return !one.open || one.cost > withinOf(advice.front().cost, share);
            })};
}

/// Of equally cheap ones, that which leaves most open comes first.
void sortOpenings(std::vector<Opening>& openings) {
    std::ranges::stable_sort(openings, {}, [](const Opening& opening) {
        return std::pair(opening.cost, -std::ssize(opening.open));
    });
}

const Placement* placementAt(const std::vector<Placement>& placements,
                             const nes::Position& position) {
    const auto found = std::ranges::find(placements, position, &Placement::position);
    return found == placements.end() ? nullptr : &*found;
}

} // namespace

std::vector<Candidate> Advisor::candidatesOf(const Stack& stack, const FallingPiece& falling,
                                             const Horizon& horizon) {
    const std::vector<Placement>& placements = m_reach.search(stack, falling, m_hands);
    std::vector<Candidate> candidates;
    candidates.reserve(placements.size());
    for (const Placement& placement : placements) {
        if (!m_hands.skill ||
            isInRepertoire(stack, placement.position, m_hands.skill->rung, horizon))
            candidates.push_back(candidateOf(m_network, stack, horizon, placement));
    }
    return candidates;
}

void Advisor::allowForMisses(std::vector<Candidate>& candidates, const Situation& situation) const {
    const Horizon horizon = situation.horizon(m_hands);
    const float restOfGame = horizon.restOfGame();
    const Misses misses(situation.stack, situation.falling, m_hands);
    for (Candidate& candidate : candidates) {
        // Over all next pieces, so that the way of setting off does not depend on the preview.
        const auto costOf = [&](const Candidate& one) {
            return expectedBest({&one, 1}, one.placement.position.piece, restOfGame)
                .total(restOfGame);
        };
        for (const Miss& miss : misses.of(candidate.placement.position)) {
            if (miss.chance <= 0)
                continue;
            const Candidate missed = candidateOf(m_network, situation.stack, horizon,
                                                 {miss.landing, candidate.placement.das});
            candidate.missCost += miss.chance * std::max(costOf(missed) - costOf(candidate), 0.0F);
        }
        for (float& burns : candidate.forecast.burns)
            burns += candidate.missCost;
    }
}

void Advisor::addSecondOpinion(std::vector<Candidate>& candidates,
                               const Situation& situation) const {
    if (!m_hands.skill)
        return;
    const SecondOpinion opinion(situation, m_hands);
    std::vector<std::array<float, pieceKinds>> costs(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const Candidate seen = opinion.view(m_weights, candidates[i].placement);
        for (int kind = 0; kind < pieceKinds; ++kind)
            costs[i][kind] = opinion.priceOf(seen.before(Piece(kind)));
    }
    for (int kind = 0; kind < pieceKinds; ++kind) {
        float least = std::numeric_limits<float>::max();
        for (const auto& cost : costs)
            least = std::min(least, cost[kind]);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            const bool reachesTheGoal = candidates[i].horizon.linesLeft <= 0;
            const float added = reachesTheGoal ? 0 : costs[i][kind] - least;
            candidates[i].forecast.burns[kind] += added;
            candidates[i].burn += Piece(kind) == situation.next ? added : 0;
        }
    }
}

std::vector<Candidate> Advisor::candidatesAfter(const Candidate& candidate, Piece piece,
                                                const Situation& situation) {
    FallingPiece falling =
        FallingPiece::spawned(piece, situation.falling.region, candidate.horizon.framesPerRow);
    falling.rowsPerFall = situation.falling.rowsPerFall;
    falling.unseen = situation.falling.unseen;
    falling.das = candidate.placement.das;
    falling.held = sideways;
    return candidatesOf(candidate.stack, falling, candidate.horizon);
}

Cost Advisor::secondLook(const Candidate& candidate, Piece next, const Situation& situation) {
    const Horizon& horizon = candidate.horizon;
    if (horizon.linesLeft <= 0)
        return candidate.before(next);
    std::vector<Candidate> seconds = candidatesAfter(candidate, next, situation);
    if (seconds.empty())
        return candidate.followedBy(toppingOut);
    const Cost best =
        expectedBest(openAfterReaction(seconds, m_reach, horizon), next, horizon.restOfGame());
    return candidate.followedBy(less(best, allowanceAt(m_network, horizon)));
}

Cost Advisor::closerLook(const Candidate& candidate, const Situation& situation) {
    Cost cost = secondLook(candidate, situation.next, situation);
    if (m_hands.skill && candidate.horizon.linesLeft > 0) {
        // The cost already holds the coach's first glance, which its own second look corrects.
        const SecondOpinion opinion(situation, m_hands);
        const Candidate seen = opinion.view(m_weights, candidate.placement);
        Advisor coach(m_weights, opinion.hands());
        cost.burns += opinion.priceOf(coach.secondLook(seen, situation.next, situation)) -
                      opinion.priceOf(seen.before(situation.next));
    }
    return cost;
}

Cost Advisor::thirdLook(const Candidate& first, const Situation& situation) {
    std::vector<Candidate> candidates = first.horizon.linesLeft > 0
                                            ? candidatesAfter(first, situation.next, situation)
                                            : std::vector<Candidate>();
    if (candidates.empty())
        return secondLook(first, situation.next, situation);
    const std::span seconds = openAfterReaction(candidates, m_reach, first.horizon);
    const float restOfGame = first.horizon.restOfGame();
    std::vector<std::pair<float, std::size_t>> ranked(seconds.size());
    const auto followed = ranked.begin() + std::min(mostFollowed, std::ssize(ranked));
    Cost mean;
    for (int kind = 0; kind < pieceKinds; ++kind) {
        for (std::size_t i = 0; i < seconds.size(); ++i)
            ranked[i] = {seconds[i].before(Piece(kind)).total(restOfGame), i};
        std::ranges::partial_sort(ranked, followed);
        Cost least{std::numeric_limits<float>::max()};
        for (const auto& second : std::span(ranked.begin(), followed)) {
            if (second.first > withinOf(ranked.front().first, thirdLookWithin))
                break;
            const Cost cost = secondLook(seconds[second.second], Piece(kind), situation);
            if (cost.total(restOfGame) < least.total(restOfGame))
                least = cost;
        }
        mean.burns += oddsAfter(situation.next)[kind] * least.burns;
        mean.risk += oddsAfter(situation.next)[kind] * least.risk;
    }
    return first.followedBy(less(mean, allowanceAt(m_network, first.horizon)));
}

void Advisor::findOpenings(const Situation& situation, const std::vector<Candidate>& candidates) {
    m_openings.clear();
    if (m_hands.reaction == 0) {
        m_openings.emplace_back();
        for (const Candidate& candidate : candidates)
            m_openings.back().open.push_back(candidate.placement.position);
        return;
    }
    const float restOfGame = situation.restOfGame(m_hands);
    const int charged = nes::timingOf(situation.falling.region).dasRestart;
    std::vector<std::optional<FallingPiece>> fallingPieces;
    fallingPieces.reserve(candidates.size());
    for (const Candidate& candidate : candidates) // before the next search replaces this one
        fallingPieces.push_back(m_reach.routeTo(candidate.placement, m_hands.reaction).then);
    std::vector<std::array<float, pieceKinds>> costs(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        for (int kind = 0; kind < pieceKinds; ++kind)
            costs[i][kind] = candidates[i].before(Piece(kind)).total(restOfGame);
    }
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const std::vector<Placement> aimAlone{candidates[i].placement};
        const auto& falling = fallingPieces[i];
        const auto& reachable =
            falling ? m_reach.search(situation.stack, *falling, m_hands) : aimAlone;
        Opening opening{candidates[i].placement, {}};
        opening.open.reserve(reachable.size());
        std::array<float, pieceKinds> least{};
        for (std::size_t j = 0; j < candidates.size(); ++j) {
            const Placement& placement = candidates[j].placement;
            const Placement* reached = placementAt(reachable, placement.position);
            // Its cost counts on the charge.
            if (!reached || (j != i && reached->das < std::min(placement.das, charged)))
                continue;
            for (int kind = 0; kind < pieceKinds; ++kind) {
                const float cost = costs[j][kind];
                if (opening.open.empty() || cost < least[kind]) {
                    least[kind] = cost;
                    opening.answers[kind] = j;
                }
            }
            opening.open.push_back(placement.position);
        }
        if (opening.open.empty())
            continue;
        for (int kind = 0; kind < pieceKinds; ++kind)
            opening.cost += oddsAfter(situation.falling.position.piece)[kind] * least[kind];
        m_openings.push_back(std::move(opening));
    }
    sortOpenings(m_openings);
}

void Advisor::settleOpenings(const Situation& situation, const std::vector<Candidate>& candidates) {
    // A person's costs hold a second opinion for the real next piece only.
    if (m_openings.size() < 2 || m_hands.skill)
        return;
    const float cheapest = m_openings.front().cost;
    std::map<Opening::Answers, float> rivals;
    for (const Opening& opening : m_openings) {
        if (opening.cost <= withinOf(cheapest, openingLookWithin) &&
            rivals.size() < mostOpeningLooks)
            rivals[opening.answers] = 0;
    }
    if (rivals.size() < 2)
        return;
    const float restOfGame = situation.restOfGame(m_hands);
    for (int kind = 0; kind < pieceKinds; ++kind) {
        std::map<std::size_t, float> costs;
        for (const auto& rival : rivals)
            costs[rival.first[kind]] = 0;
        if (costs.size() == 1)
            continue; // they all play the same
        for (auto& [index, cost] : costs)
            cost = secondLook(candidates[index], Piece(kind), situation).total(restOfGame);
        for (auto& [answers, cost] : rivals)
            cost += oddsAfter(situation.falling.position.piece)[kind] * costs[answers[kind]];
    }
    // Only the differences are known better, so the best stays as cheap as the best was.
    const float least = std::ranges::min_element(rivals, {}, [](const auto& rival) {
                            return rival.second;
                        })->second;
    for (Opening& opening : m_openings) {
        if (const auto rival = rivals.find(opening.answers); rival != rivals.end())
            opening.cost = cheapest + (rival->second - least);
    }
    sortOpenings(m_openings);
}

std::vector<Advice> Advisor::advise(const Situation& situation, int deep,
                                    std::optional<nes::Position> played) {
    const float restOfGame = situation.restOfGame(m_hands);
    auto candidates = candidatesOf(situation.stack, situation.falling, situation.horizon(m_hands));
    if (m_hands.missRate > 0)
        allowForMisses(candidates, situation);
    addSecondOpinion(candidates, situation);
    findOpenings(situation, candidates);
    if (deep > 0)
        settleOpenings(situation, candidates);
    std::vector<Advice> advice;
    advice.reserve(candidates.size());
    const auto charge = [restOfGame](Advice& one, Cost cost) {
        one.cost = cost.total(restOfGame);
        one.risk = cost.risk;
    };
    for (const Candidate& candidate : candidates) {
        advice.push_back(
            {candidate, 0,
             std::ranges::count(m_openings.front().open, candidate.placement.position) > 0});
        charge(advice.back(), candidate.before(situation.next));
    }
    const auto rank = [](const Advice& one) { return std::pair(!one.open, one.cost); };
    std::ranges::stable_sort(advice, {}, rank);
    const auto shallow =
        deep == all ? advice.end()
                    : advice.begin() + std::ssize(closeCalls(advice, deep, secondLookWithin));
    const auto listed =
        played ? std::ranges::find(advice, *played, &Advice::position) : advice.end();
    if (listed != advice.end()) {
        // These keep their places, so that the best move is the same whatever was played.
        const float bar = listed->cost + doubtOfAShallowLook;
        for (Advice& one : std::span(shallow, advice.end())) {
            if (one.cost <= bar)
                charge(one, closerLook(one.candidate, situation));
        }
    }
    const std::span best(advice.begin(), shallow);
    for (Advice& one : best)
        charge(one, closerLook(one.candidate, situation));
    std::ranges::stable_sort(best, {}, rank);
    // A third look counts on two faultless pieces, which flatters a person.
    if (const auto rivals = closeCalls(best, mostThirdLooks, thirdLookWithin);
        rivals.size() > 1 && !m_hands.skill) {
        for (Advice& one : rivals)
            charge(one, thirdLook(one.candidate, situation));
        std::ranges::stable_sort(best, {}, rank);
    }
    return advice;
}

Advice Advisor::weigh(const Situation& situation, const Placement& placement) {
    const Horizon horizon = situation.horizon(m_hands);
    // The second opinion of a placement is relative to the others.
    std::vector<Candidate> among = m_hands.skill
                                       ? candidatesOf(situation.stack, situation.falling, horizon)
                                       : std::vector<Candidate>();
    among.push_back(candidateOf(m_network, situation.stack, horizon, placement));
    addSecondOpinion(among, situation);
    const Candidate& candidate = among.back();
    const Cost cost = closerLook(candidate, situation);
    return {candidate, cost.total(horizon.restOfGame()), false, cost.risk};
}

std::optional<Candidate> Advisor::followUp(const Situation& situation, const Candidate& candidate) {
    const float restOfGame = candidate.horizon.restOfGame();
    const std::vector<Candidate> seconds = candidatesAfter(candidate, situation.next, situation);
    if (seconds.empty())
        return std::nullopt;
    // It is shown to explain the first placement, so covering cells must be plainly worth it.
    constexpr float priceOfAHole = 400;
    return std::ranges::min(seconds, {}, [&](const Candidate& second) {
        return expectedBest({&second, 1}, situation.next, restOfGame).total(restOfGame) +
               priceOfAHole * float(holesIn(second.stack));
    });
}

std::vector<Buttons> Advisor::inputsTo(const Situation& situation, const nes::Position& position) {
    std::vector<Buttons> inputs;
    const auto* placements = &m_reach.search(situation.stack, situation.falling, m_hands);
    if (m_hands.reaction > 0) {
        Route blind = m_reach.routeTo(m_openings.front().aim, m_hands.reaction);
        if (!blind.then)
            return blind.inputs;
        inputs.assign(blind.inputs.begin(), blind.inputs.begin() + m_hands.reaction);
        placements = &m_reach.search(situation.stack, *blind.then, m_hands);
    }
    if (const Placement* placement = placementAt(*placements, position))
        std::ranges::copy(m_reach.routeTo(*placement).inputs, std::back_inserter(inputs));
    return inputs;
}

Buttons Advisor::leanFor(const Situation& situation) {
    const Horizon horizon = situation.horizon(m_hands);
    Buttons lean;
    float cheapest = 0;
    for (const Buttons held : {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right}}) {
        FallingPiece falling = situation.falling;
        falling.held = held;
        std::vector<Candidate> candidates = candidatesOf(situation.stack, falling, horizon);
        const float cost = expectedBest(openAfterReaction(candidates, m_reach, horizon),
                                        falling.position.piece, horizon.restOfGame())
                               .total(horizon.restOfGame());
        if (!held.any() || cost < cheapest) {
            cheapest = cost;
            lean = held;
        }
    }
    return lean;
}

double Advisor::valueOf(const Advice& advice, const Situation& situation) const {
    // The value of the rest of the game allows for the usual burns, so only what a cost has beyond
    // them comes off it.
    constexpr float usualBurns = 1000;
    return double(situation.restOfGame(m_hands) + usualBurns - advice.cost) *
           (situation.progress.level + 1);
}

} // namespace rightwell::coach
