#pragma once

#include "engine/costs.h"
#include "engine/situation.h"
#include "engine/weights.h"

namespace rightwell::coach {

/// A placement, and what the coach makes of it.
struct Advice {
    Candidate candidate;
    /// Burns and the risk of a top-out together, in points before the level multiplies them.
    float cost = 0;
    /// Whether the hands can still get there, having set off well before they knew the next piece.
    bool open = true;
    float risk = 0; ///< The chance of a top-out that is part of the cost.

    const nes::Position& position() const { return candidate.placement.position; }
};

/// A way to set off before the next piece is known.
struct Opening {
    using Answers = std::array<std::size_t, pieceKinds>;

    Placement aim;
    std::vector<nes::Position> open; ///< What can be reached from it.
    float cost = 0;                  ///< Of the best of those, on average over the next pieces.
    Answers answers = {};            ///< Which candidate is best, for each next piece.
};

/// Weighs placements for one pair of hands. It is cheap to make, and belongs to one thread.
class Advisor {
public:
    static constexpr int all = 1000;
    /// Past this many, a deeper look hardly ever finds a better placement.
    static constexpr int enough = 6;

    /// It advises a person if the hands have a skill, and otherwise the coach itself.
    Advisor(const Weights& weights, Hands hands)
        : m_weights(weights), m_network(hands.skill ? weights.person : weights.coach),
          m_hands(hands) {}

    /// Every reachable placement: those that are open first, and cheapest first. Up to `deep`
    /// promising ones are judged by the next piece's placements too, and come before the rest. A
    /// close call is settled by one piece more. `played` and any that might be better than it get
    /// the deeper cost as well, but do not change the order.
    std::vector<Advice> advise(const Situation& situation, int deep = all,
                               std::optional<nes::Position> played = {});
    /// Those of the latest advice, best first. Without a reaction time there is just one.
    const std::vector<Opening>& openings() const { return m_openings; }
    /// One placement, reachable or not, judged by the next piece's placements.
    Advice weigh(const Situation& situation, const Placement& placement);
    /// The next piece's best placement after `candidate`; none if it tops out.
    std::optional<Candidate> followUp(const Situation& situation, const Candidate& candidate);
    /// The buttons of each frame, for an open placement of the latest advice.
    std::vector<Buttons> inputsTo(const Situation& situation, const nes::Position& position);
    /// Which way to lean on DAS until a piece appears whose own next one is not yet known.
    Buttons leanFor(const Situation& situation);

    /// The points that the rest of the game can be expected to bring after a placement.
    double valueOf(const Advice& advice, const Situation& situation) const;
    const Weights& weights() const { return m_weights; }
    Hands hands() const { return m_hands; }

private:
    void addSecondOpinion(std::vector<Candidate>& candidates, const Situation& situation) const;
    std::vector<Candidate> candidatesOf(const Stack& stack, const FallingPiece& falling,
                                        const Horizon& horizon);
    void allowForMisses(std::vector<Candidate>& candidates, const Situation& situation) const;
    std::vector<Candidate> candidatesAfter(const Candidate& candidate, Piece piece,
                                           const Situation& situation);
    /// A placement's cost, going by the placements of `next`.
    Cost secondLook(const Candidate& candidate, Piece next, const Situation& situation);
    /// The same for the real next piece, with the coach's second opinion of a person's placement.
    Cost closerLook(const Candidate& candidate, const Situation& situation);
    /// A placement's cost, going also by those of every piece that can come after the next.
    Cost thirdLook(const Candidate& first, const Situation& situation);
    void findOpenings(const Situation& situation, const std::vector<Candidate>& candidates);
    /// Gives a close call between openings a second look.
    void settleOpenings(const Situation& situation, const std::vector<Candidate>& candidates);

    const Weights& m_weights;
    const Network& m_network;
    Hands m_hands;
    Reach m_reach;
    std::vector<Opening> m_openings;
};

} // namespace rightwell::coach
