#include "engine/second_opinion.h"

#include <cmath>

namespace rightwell::coach {

float SecondOpinion::weightFor(Hands hands) {
    // The stronger a person is, the more their boards and their play are like the coach's.
    constexpr std::pair amateur{7.0F, 0.7F}; // a rung, and its weight
    constexpr std::pair strong{10.0F, 3.0F};
    if (!hands.skill)
        return 0;
    const float share = (hands.skill->rung - amateur.first) / (strong.first - amateur.first);
    return std::lerp(amateur.second, strong.second, std::clamp(share, 0.0F, 1.0F));
}

SecondOpinion::SecondOpinion(const Situation& situation, Hands hands)
    : m_hands(hands), m_stack(situation.stack), m_weight(weightFor(hands)) {
    m_hands.skill.reset();
    m_horizon = situation.horizon(m_hands);
    // The coach reckons without slips, so a person's odds of a top-out are several times what it
    // sees. A weak person has so much less to lose than the coach that this never shows.
    const float feared = 2 * m_weight * situation.restOfGame(hands);
    m_stake = std::min(feared, m_horizon.restOfGame());
    m_timesTheOdds = feared > m_stake ? feared / m_stake : 1;
}

Candidate SecondOpinion::view(const Weights& weights, const Placement& placement) const {
    return candidateOf(weights.coach, m_stack, m_horizon, placement);
}

float SecondOpinion::priceOf(Cost cost) const {
    cost.risk *= m_timesTheOdds / (1 + (m_timesTheOdds - 1) * cost.risk);
    return m_weight * cost.total(m_stake);
}

} // namespace rightwell::coach
