#pragma once

#include "coaching/grading.h"
#include "games/nes_game.h"

namespace rightwell {

/// The coach's placement for the piece in play, worked out once as that piece appears.
class Hint {
public:
    explicit Hint(coach::Hands hands) : m_advisor(coachNetwork(), hands) {}

    std::optional<PieceCells> of(const NesGame& game) {
        const nes::State& state = game.state();
        if (state.phase != nes::Phase::Control)
            return std::nullopt;
        if (state.dealt != m_dealt) {
            m_dealt = state.dealt;
            const auto advice = m_advisor.advise(coach::Situation::of(state), deepLooks);
            m_cells =
                advice.empty() ? std::nullopt : std::optional(advice.front().position().cells());
        }
        return m_cells;
    }

private:
    /// Few enough to fit into a frame with time to spare.
    static constexpr int deepLooks = 4;

    coach::Advisor m_advisor;
    PieceCounts m_dealt{};
    std::optional<PieceCells> m_cells;
};

} // namespace rightwell
