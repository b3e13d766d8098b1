#pragma once

#include "coaching/grading.h"
#include "games/game.h"

namespace rightwell {

/// The coach's placement for the piece in play, worked out once as that piece appears.
class Hint {
public:
    explicit Hint(coach::Hands hands) : m_advisor(coachWeights(), hands) {}

    coach::Hands hands() const { return m_advisor.hands(); }
    std::optional<PieceCells> of(const Game& game) {
        return of(coach::Situation::of(game), game.view().dealt);
    }

private:
    std::optional<PieceCells> of(const std::optional<coach::Situation>& situation,
                                 const PieceCounts& dealt) {
        if (!situation)
            return std::nullopt;
        if (dealt != m_dealt) {
            m_dealt = dealt;
            const auto advice = m_advisor.advise(*situation, coach::Advisor::enough);
            m_cells =
                advice.empty() ? std::nullopt : std::optional(advice.front().position().cells());
        }
        return m_cells;
    }

    coach::Advisor m_advisor;
    PieceCounts m_dealt{};
    std::optional<PieceCells> m_cells;
};

} // namespace rightwell
