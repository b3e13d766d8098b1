#include "coach/advisor.h"

namespace rightwell::coach {
namespace {

/// The network takes DAS for charged. These make up for a placement that leaves it otherwise.
constexpr float lostChargeBurns = 25;
constexpr float lostChargeRisk = 1.25F;
/// By about this much, at most, the next piece's placements change a cost.
constexpr float doubtOfAShallowLook = 150;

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
        Forecast& forecast =
            sequels.emplace_back(sequelOf(m_network, stack, outlook, placement)).forecast;
        if (!m_hands.usesDas() || placement.das >= nes::timingOf(flight.region).dasRestart)
            continue;
        for (int i = 0; i < pieceKinds; ++i) {
            forecast.burns[i] += lostChargeBurns;
            forecast.risk[i] = std::min(forecast.risk[i] * lostChargeRisk, 1.0F);
        }
    }
    return sequels;
}

float Advisor::deepCost(const Sequel& sequel, const Situation& situation, float life) {
    if (sequel.outlook.linesLeft <= 0)
        return sequel.before(situation.next).total(life);
    Flight flight =
        Flight::spawned(situation.next, situation.flight.region, sequel.outlook.framesPerRow);
    flight.rowsPerFall = situation.flight.rowsPerFall;
    flight.das = sequel.placement.das;
    flight.held = sideways;
    const Cost after =
        expectedBest(sequelsOf(sequel.stack, flight, sequel.outlook), situation.next, life);
    return burnOf(sequel.cleared) + patience * after.total(life);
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
    auto shallow = advice.begin() + std::min<std::ptrdiff_t>(std::ssize(advice), deep);
    if (played) {
        const auto listed = std::ranges::find(advice, *played, &Advice::position);
        const float bar = listed == advice.end() ? 0 : listed->cost + doubtOfAShallowLook;
        shallow = std::stable_partition(shallow, advice.end(),
                                        [bar](const Advice& one) { return one.cost <= bar; });
    }
    const std::span best(advice.begin(), shallow);
    for (Advice& one : best)
        one.cost = deepCost(one.sequel, situation, life);
    std::ranges::stable_sort(best, {}, rank);
    return advice;
}

Advice Advisor::weigh(const Situation& situation, const Placement& placement) {
    const Sequel sequel =
        sequelOf(m_network, situation.stack, situation.outlook(m_hands), placement);
    return {sequel, deepCost(sequel, situation, situation.life()), false};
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
