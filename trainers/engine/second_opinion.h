#pragma once

#include "engine/costs.h"
#include "engine/situation.h"
#include "engine/weights.h"

namespace rightwell::coach {

/// The person's network is rough on boards that the person would not have built, and a search
/// seeks those out. So a person's costs include the coach's too.
class SecondOpinion {
public:
    /// How many times the coach's cost counts. It is 0 for hands without a skill.
    static float weightFor(Hands hands);

    /// `hands` have a skill.
    SecondOpinion(const Situation& situation, Hands hands);

    /// The person's hands, with the coach to play them.
    Hands hands() const { return m_hands; }
    /// A placement as the coach sees it.
    Candidate view(const Weights& weights, const Placement& placement) const;
    /// What a cost of the coach's adds to the person's.
    float priceOf(Cost cost) const;

private:
    Hands m_hands;
    Stack m_stack;
    Horizon m_horizon;
    float m_weight;
    float m_stake;
    float m_timesTheOdds; ///< Of a top-out, for the person.
};

} // namespace rightwell::coach
