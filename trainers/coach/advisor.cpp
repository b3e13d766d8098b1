#include "coach/advisor.h"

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
void correct(Sequel& sequel) {
    const int holes = holesIn(sequel.stack);
    // Near the end, holes can be left as they are.
    const float ahead =
        std::clamp(float(sequel.outlook.linesLeft) / Outlook::endInSight, 0.0F, 1.0F);
    const float digging = ahead * float(holes) *
                          (holeBurns + holeBurnsGrowth * float(std::min(holes, holesThatGrow)));
    for (int i = 0; i < Forecast::lanes; ++i) {
        float& risk = sequel.forecast.risk[i];
        risk = caution * risk / (1 + (caution - 1) * risk);
        sequel.forecast.burns[i] += digging * (1 - risk);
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

std::vector<Sequel> Advisor::sequelsOf(const Stack& stack, const Flight& flight,
                                       const Outlook& outlook) {
    const std::vector<Placement>& placements = m_reach.search(stack, flight, m_hands);
    std::vector<Sequel> sequels;
    sequels.reserve(placements.size());
    for (const Placement& placement : placements) {
        correct(sequels.emplace_back(sequelOf(m_network, stack, outlook, placement)));
        Forecast& forecast = sequels.back().forecast;
        if (!m_hands.usesDas() || placement.das >= nes::timingOf(flight.region).dasRestart)
            continue;
        for (int i = 0; i < pieceKinds; ++i) {
            forecast.burns[i] += lostChargeBurns;
            forecast.risk[i] = std::min(forecast.risk[i] * lostChargeRisk, 1.0F);
        }
    }
    return sequels;
}

std::vector<Sequel> Advisor::sequelsAfter(const Sequel& sequel, Piece piece,
                                          const Situation& situation) {
    Flight flight = Flight::spawned(piece, situation.flight.region, sequel.outlook.framesPerRow);
    flight.rowsPerFall = situation.flight.rowsPerFall;
    flight.unseen = situation.flight.unseen;
    flight.das = sequel.placement.das;
    flight.held = sideways;
    return sequelsOf(sequel.stack, flight, sequel.outlook);
}

float Advisor::secondLook(const Sequel& sequel, Piece next, const Situation& situation,
                          float life) {
    if (sequel.outlook.linesLeft <= 0)
        return sequel.before(next).total(life);
    const Cost after = expectedBest(sequelsAfter(sequel, next, situation), next, life);
    return burnOf(sequel.cleared) + patience * after.total(life);
}

float Advisor::thirdLook(const Advice& advice, const Situation& situation, float life) {
    const Sequel& first = advice.sequel;
    const std::vector<Sequel> seconds = first.outlook.linesLeft > 0
                                            ? sequelsAfter(first, situation.next, situation)
                                            : std::vector<Sequel>();
    if (seconds.empty())
        return advice.cost;
    std::vector<std::pair<float, std::size_t>> ranked(seconds.size());
    const auto followed = ranked.begin() + std::min(mostFollowed, std::ssize(ranked));
    float mean = 0;
    for (int kind = 0; kind < pieceKinds; ++kind) {
        for (std::size_t i = 0; i < seconds.size(); ++i)
            ranked[i] = {seconds[i].before(Piece(kind)).total(life), i};
        std::ranges::partial_sort(ranked, followed);
        float least = std::numeric_limits<float>::max();
        for (const auto& second : std::span(ranked.begin(), followed)) {
            if (second.first <= ranked.front().first * (1 + thirdLookWithin))
                least = std::min(least,
                                 secondLook(seconds[second.second], Piece(kind), situation, life));
        }
        mean += oddsAfter(situation.next)[kind] * least;
    }
    return burnOf(first.cleared) + patience * mean;
}

void Advisor::findOpenings(const Situation& situation, const std::vector<Sequel>& sequels,
                           float life) {
    m_openings.clear();
    if (m_hands.reaction == 0) {
        m_openings.emplace_back();
        for (const Sequel& sequel : sequels)
            m_openings.back().open.push_back(sequel.placement.position);
        return;
    }
    std::vector<std::optional<Flight>> flights;
    flights.reserve(sequels.size());
    for (const Sequel& sequel : sequels) // before the next search replaces this one
        flights.push_back(m_reach.routeTo(sequel.placement, m_hands.reaction).then);
    for (std::size_t i = 0; i < sequels.size(); ++i) {
        const std::vector<Placement> aimAlone{sequels[i].placement};
        const auto& flight = flights[i];
        const auto& reachable =
            flight ? m_reach.search(situation.stack, *flight, m_hands) : aimAlone;
        Opening opening{sequels[i].placement, {}};
        std::vector<Sequel> open;
        for (const Sequel& sequel : sequels) {
            if (placementAt(reachable, sequel.placement.position)) {
                open.push_back(sequel);
                opening.open.push_back(sequel.placement.position);
            }
        }
        opening.cost = expectedBest(open, situation.flight.position.piece, life).total(life);
        m_openings.push_back(opening);
    }
    std::ranges::stable_sort(m_openings, {}, &Opening::cost);
}

std::vector<Advice> Advisor::advise(const Situation& situation, int deep,
                                    std::optional<nes::Position> played) {
    const float life = situation.life();
    const auto sequels = sequelsOf(situation.stack, situation.flight, situation.outlook(m_hands));
    findOpenings(situation, sequels, life);
    std::vector<Advice> advice;
    advice.reserve(sequels.size());
    for (const Sequel& sequel : sequels)
        advice.push_back(
            {sequel, sequel.before(situation.next).total(life),
             std::ranges::count(m_openings.front().open, sequel.placement.position) > 0});
    const auto rank = [](const Advice& one) { return std::pair(!one.open, one.cost); };
    std::ranges::stable_sort(advice, {}, rank);
    auto shallow = deep == all
                       ? advice.end()
                       : advice.begin() + std::ssize(closeCalls(advice, deep, secondLookWithin));
    if (played) {
        const auto listed = std::ranges::find(advice, *played, &Advice::position);
        const float bar = listed == advice.end() ? 0 : listed->cost + doubtOfAShallowLook;
        shallow = std::stable_partition(shallow, advice.end(),
                                        [bar](const Advice& one) { return one.cost <= bar; });
    }
    const std::span best(advice.begin(), shallow);
    for (Advice& one : best)
        one.cost = secondLook(one.sequel, situation.next, situation, life);
    std::ranges::stable_sort(best, {}, rank);
    if (const auto rivals = closeCalls(best, mostThirdLooks, thirdLookWithin); rivals.size() > 1) {
        for (Advice& one : rivals)
            one.cost = thirdLook(one, situation, life);
        std::ranges::stable_sort(best, {}, rank);
    }
    return advice;
}

Advice Advisor::weigh(const Situation& situation, const Placement& placement) {
    Sequel sequel = sequelOf(m_network, situation.stack, situation.outlook(m_hands), placement);
    correct(sequel);
    return {sequel, secondLook(sequel, situation.next, situation, situation.life()), false};
}

std::vector<Buttons> Advisor::inputsTo(const Situation& situation, const nes::Position& position) {
    std::vector<Buttons> inputs;
    const auto* placements = &m_reach.search(situation.stack, situation.flight, m_hands);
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
    const float life = situation.life();
    Buttons lean;
    float cheapest = 0;
    for (const Buttons held : {Buttons{}, Buttons{Button::Left}, Buttons{Button::Right}}) {
        Flight flight = situation.flight;
        flight.held = held;
        const float cost =
            expectedBest(sequelsOf(situation.stack, flight, situation.outlook(m_hands)),
                         flight.position.piece, life)
                .total(life);
        if (!held.any() || cost < cheapest) {
            cheapest = cost;
            lean = held;
        }
    }
    return lean;
}

double Advisor::valueOf(const Advice& advice, const Situation& situation) {
    // A life's worth allows for the usual burns, so only what a cost has beyond them comes off it.
    constexpr float usualBurns = 1000;
    return double(situation.life() + usualBurns - advice.cost) * (situation.progress.level + 1);
}

} // namespace rightwell::coach
