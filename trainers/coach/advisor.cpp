#include "coach/advisor.h"

#include "coach/misses.h"

#include <limits>

namespace rightwell::coach {
namespace {

/// The network takes DAS for charged. These make up for a placement that leaves it otherwise.
constexpr float lostChargeBurns = 25;
constexpr float lostChargeRisk = 1.25F;
/// By about this much, at most, the next piece's placements change a cost.
constexpr float doubtOfAShallowLook = 150;
/// Placements that cost this share more than the best are not worth a second look, or a third.
constexpr float secondLookWithin = 0.2F;
constexpr float thirdLookWithin = 0.06F;
constexpr std::ptrdiff_t mostThirdLooks = 3;
/// How many placements of the next piece a third look follows, for each piece that can come after.
constexpr std::ptrdiff_t mostFollowed = 2;
/// The cheapest of many guesses tends to be too hopeful, so the odds of a top-out are raised.
constexpr float caution = 2.5F;
/// A later burn counts less with the network, so left alone it would pile junk on a stack rather
/// than burn now. Each hole costs this much more, and each of the first few more again than the one
/// before.
constexpr float holeBurns = 50;
constexpr float holeBurnsGrowth = 5;
constexpr int holesThatGrow = 8;

/// Makes up for the ways in which the network is known to be wrong.
void correct(Candidate& candidate) {
    const int holes = holesIn(candidate.stack);
    // Near the end, holes can be left as they are.
    const float ahead =
        std::clamp(float(candidate.horizon.linesLeft) / Horizon::endInSight, 0.0F, 1.0F);
    const float digging = ahead * float(holes) *
                          (holeBurns + holeBurnsGrowth * float(std::min(holes, holesThatGrow)));
    for (int i = 0; i < Forecast::lanes; ++i) {
        float& risk = candidate.forecast.risk[i];
        risk = caution * risk / (1 + (caution - 1) * risk);
        candidate.forecast.burns[i] += digging * (1 - risk);
    }
}

/// The front of a list that is sorted by cost: at most `most`, and none dearer than the first by
/// more than `share`.
std::span<Advice> closeCalls(std::span<Advice> advice, std::ptrdiff_t most, float share) {
    advice = advice.first(std::size_t(std::min(most, std::ssize(advice))));
    return {advice.begin(), std::ranges::find_if(advice, [&](const Advice& one) {
                return one.cost > advice.front().cost * (1 + share);
            })};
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
        correct(candidates.emplace_back(candidateOf(m_network, stack, horizon, placement)));
        Forecast& forecast = candidates.back().forecast;
        if (!m_hands.at(falling.framesPerRow).usesDas() ||
            placement.das >= nes::timingOf(falling.region).dasRestart)
            continue;
        for (int i = 0; i < pieceKinds; ++i) {
            forecast.burns[i] += lostChargeBurns;
            forecast.risk[i] = std::min(forecast.risk[i] * lostChargeRisk, 1.0F);
        }
    }
    return candidates;
}

void Advisor::allowForMisses(std::vector<Candidate>& candidates, const Situation& situation,
                             float restOfGame) const {
    // Over all next pieces, so that the way of setting off does not depend on the preview.
    const auto costOf = [&](const nes::Position& position) {
        Candidate candidate =
            candidateOf(m_network, situation.stack, situation.horizon(m_hands), {position});
        correct(candidate);
        return expectedBest({&candidate, 1}, position.piece, restOfGame).total(restOfGame);
    };
    const Misses misses(situation.stack, situation.falling, m_hands);
    for (Candidate& candidate : candidates) {
        const nes::Position& aim = candidate.placement.position;
        for (const Miss& miss : misses.of(aim)) {
            if (miss.chance > 0)
                candidate.missCost +=
                    miss.chance * std::max(costOf(miss.landing) - costOf(aim), 0.0F);
        }
        for (float& burns : candidate.forecast.burns)
            burns += candidate.missCost;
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

float Advisor::secondLook(const Candidate& candidate, Piece next, const Situation& situation,
                          float restOfGame) {
    if (candidate.horizon.linesLeft <= 0)
        return candidate.before(next).total(restOfGame);
    const Cost after = expectedBest(candidatesAfter(candidate, next, situation), next, restOfGame);
    return burnOf(candidate.cleared) + candidate.missCost + patience * after.total(restOfGame);
}

float Advisor::thirdLook(const Advice& advice, const Situation& situation, float restOfGame) {
    const Candidate& first = advice.candidate;
    const std::vector<Candidate> seconds = first.horizon.linesLeft > 0
                                               ? candidatesAfter(first, situation.next, situation)
                                               : std::vector<Candidate>();
    if (seconds.empty())
        return advice.cost;
    std::vector<std::pair<float, std::size_t>> ranked(seconds.size());
    const auto followed = ranked.begin() + std::min(mostFollowed, std::ssize(ranked));
    float mean = 0;
    for (int kind = 0; kind < pieceKinds; ++kind) {
        for (std::size_t i = 0; i < seconds.size(); ++i)
            ranked[i] = {seconds[i].before(Piece(kind)).total(restOfGame), i};
        std::ranges::partial_sort(ranked, followed);
        float least = std::numeric_limits<float>::max();
        for (const auto& second : std::span(ranked.begin(), followed)) {
            if (second.first <= ranked.front().first * (1 + thirdLookWithin))
                least = std::min(
                    least, secondLook(seconds[second.second], Piece(kind), situation, restOfGame));
        }
        mean += oddsAfter(situation.next)[kind] * least;
    }
    return burnOf(first.cleared) + first.missCost + patience * mean;
}

void Advisor::findOpenings(const Situation& situation, const std::vector<Candidate>& candidates,
                           float restOfGame) {
    m_openings.clear();
    if (m_hands.reaction == 0) {
        m_openings.emplace_back();
        for (const Candidate& candidate : candidates)
            m_openings.back().open.push_back(candidate.placement.position);
        return;
    }
    std::vector<std::optional<FallingPiece>> fallingPieces;
    fallingPieces.reserve(candidates.size());
    for (const Candidate& candidate : candidates) // before the next search replaces this one
        fallingPieces.push_back(m_reach.routeTo(candidate.placement, m_hands.reaction).then);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const std::vector<Placement> aimAlone{candidates[i].placement};
        const auto& falling = fallingPieces[i];
        const auto& reachable =
            falling ? m_reach.search(situation.stack, *falling, m_hands) : aimAlone;
        Opening opening{candidates[i].placement, {}};
        std::vector<Candidate> open;
        for (const Candidate& candidate : candidates) {
            if (placementAt(reachable, candidate.placement.position)) {
                open.push_back(candidate);
                opening.open.push_back(candidate.placement.position);
            }
        }
        opening.cost =
            expectedBest(open, situation.falling.position.piece, restOfGame).total(restOfGame);
        m_openings.push_back(opening);
    }
    std::ranges::stable_sort(m_openings, {}, &Opening::cost);
}

std::vector<Advice> Advisor::advise(const Situation& situation, int deep,
                                    std::optional<nes::Position> played) {
    const float restOfGame = situation.restOfGame(m_hands);
    auto candidates = candidatesOf(situation.stack, situation.falling, situation.horizon(m_hands));
    if (m_hands.missRate > 0)
        allowForMisses(candidates, situation, restOfGame);
    findOpenings(situation, candidates, restOfGame);
    std::vector<Advice> advice;
    advice.reserve(candidates.size());
    for (const Candidate& candidate : candidates)
        advice.push_back(
            {candidate, candidate.before(situation.next).total(restOfGame),
             std::ranges::count(m_openings.front().open, candidate.placement.position) > 0});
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
                one.cost = secondLook(one.candidate, situation.next, situation, restOfGame);
        }
    }
    const std::span best(advice.begin(), shallow);
    for (Advice& one : best)
        one.cost = secondLook(one.candidate, situation.next, situation, restOfGame);
    std::ranges::stable_sort(best, {}, rank);
    if (const auto rivals = closeCalls(best, mostThirdLooks, thirdLookWithin); rivals.size() > 1) {
        for (Advice& one : rivals)
            one.cost = thirdLook(one, situation, restOfGame);
        std::ranges::stable_sort(best, {}, rank);
    }
    return advice;
}

Advice Advisor::weigh(const Situation& situation, const Placement& placement) {
    Candidate candidate =
        candidateOf(m_network, situation.stack, situation.horizon(m_hands), placement);
    correct(candidate);
    return {candidate,
            secondLook(candidate, situation.next, situation, situation.restOfGame(m_hands)), false};
}

std::optional<Candidate> Advisor::followUp(const Situation& situation, const Candidate& candidate) {
    const float restOfGame = situation.restOfGame(m_hands);
    const std::vector<Candidate> seconds = candidatesAfter(candidate, situation.next, situation);
    if (seconds.empty())
        return std::nullopt;
    return std::ranges::min(seconds, {}, [&](const Candidate& second) {
        return expectedBest({&second, 1}, situation.next, restOfGame).total(restOfGame);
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
    const float restOfGame = situation.restOfGame(m_hands);
    Buttons lean;
    float cheapest = 0;
    for (const Buttons held : {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right}}) {
        FallingPiece falling = situation.falling;
        falling.held = held;
        const float cost =
            expectedBest(candidatesOf(situation.stack, falling, situation.horizon(m_hands)),
                         falling.position.piece, restOfGame)
                .total(restOfGame);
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
