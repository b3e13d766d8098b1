#pragma once

#include "drills/trainer.h"
#include "nes/scoring.h"

namespace rightwell {

/// The hits and misses of a drill in which each piece is one try.
class Attempts {
public:
    void count(bool hit) {
        m_missed = !hit;
        m_hits += hit ? 1 : 0;
        ++m_tries;
        m_streak = hit ? m_streak + 1 : 0;
    }
    /// Counts a try, and pays for a hit as for a clear of `rows`. A miss zeroes the score.
    void score(bool hit, int rows, nes::State& state) {
        count(hit);
        if (hit)
            nes::award(state, clearPoints(rows, state.progress.level));
        else
            state.score = 0;
        m_bestScore = std::max(m_bestScore, state.score);
    }

    bool missed() const { return m_missed; }
    /// The highest score so far. The history keeps this, since any miss zeroes the score.
    std::int64_t bestScore() const { return m_bestScore; }
    void remark(Remarks& remarks) const {
        remarks.push_back({TRANSLATABLE("Rules", "STREAK"), {"%1", {m_streak}}, m_missed});
        remarks.push_back({TRANSLATABLE("Rules", "MADE"), {"%1/%2", {m_hits, m_tries}}});
    }
    bool operator==(const Attempts&) const = default;

private:
    int m_tries = 0;
    int m_hits = 0;
    int m_streak = 0;
    bool m_missed = false;
    std::int64_t m_bestScore = 0;
};

} // namespace rightwell
