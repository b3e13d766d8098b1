#pragma once

#include "storage/history.h"

#include <deque>

namespace rightwell {

/// Brings the player's mistakes back one after another, until each has been played well.
class MistakeDrill {
public:
    /// `mistakes` is not empty.
    MistakeDrill(History& history, const std::vector<Mistake>& mistakes, coach::Hands hands)
        : m_history(history), m_waiting(mistakes.begin(), mistakes.end()),
          m_latest(mistakes.front()), m_hands(hands) {}

    /// The position to play now. When none is left, the last one again.
    const Replay& start() const { return (m_waiting.empty() ? m_latest : m_waiting.front()).start; }
    int left() const { return int(m_waiting.size()); }

    struct Judgement {
        coach::Grade grade;

        bool playedWell() const { return grade.mark <= coach::Mark::Good; }
    };
    /// Grades an attempt at `start()`, and moves on. None if the piece never locked.
    std::optional<Judgement> judge(const Replay& attempt);

private:
    History& m_history;
    std::deque<Mistake> m_waiting;
    Mistake m_latest;
    coach::Hands m_hands;
};

} // namespace rightwell
