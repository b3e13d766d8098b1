#include "modes/mistake_drill.h"
#include "coaching/grading.h"

namespace rightwell {

std::optional<MistakeDrill::Judgement> MistakeDrill::judge(const Replay& attempt) {
    const auto grades = coach::gradesOf(coach::turnsOf(attempt), coachNetwork(),
                                        coach::handsIn(attempt.setup, m_hands));
    const auto judgement = grades.empty() ? std::nullopt : std::optional(Judgement{grades.front()});
    if (m_waiting.empty())
        return judgement;
    m_latest = m_waiting.front();
    m_waiting.pop_front();
    if (judgement && judgement->playedWell())
        m_history.write([mended = m_latest](Database& database) { markMended(database, mended); });
    else
        m_waiting.push_back(m_latest);
    return judgement;
}

} // namespace rightwell
