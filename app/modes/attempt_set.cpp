#include "modes/attempt_set.h"

#include "text/debrief_words.h"
#include "text/words.h"

namespace rightwell {

AttemptSet::AttemptSet(int size, const Games& earlier) : m_size(size) {
    const auto before = std::span(earlier).last(std::min(earlier.size(), std::size_t(size)));
    m_before = summarise(before, /*withCutShort=*/true);
    // In a set, an attempt that was given up counts whatever its board.
    m_before.judged = int(before.size());
}

int AttemptSet::add(bool survived, std::int64_t score) {
    m_attempts.push_back({survived, score});
    return played() - 1;
}

Verdict AttemptSet::summary() const {
    std::vector<double> scores;
    std::vector<Cause> deaths;
    for (const Played& attempt : m_attempts) {
        scores.push_back(double(attempt.score));
        if (!attempt.survived)
            deaths.push_back(attempt.cause);
    }
    const int survived = played() - int(deaths.size());
    Verdict verdict;
    verdict.title = tr("Survived %1 of %2").arg(survived).arg(played());
    if (deaths.empty())
        verdict.praise = tr("A perfect set!");
    else if (m_before.judged > 0 && survived * m_before.judged > m_before.survived * played())
        verdict.praise = tr("Better than the set before.");
    for (const auto& count : DebriefWords::counted(deaths))
        verdict.lines.append({count.first, tr("%n death(s)", nullptr, count.second)});
    verdict.lines.append({tr("Median score"), Words::rounded(medianOf(scores))});
    verdict.session = m_before.judged == 0 ? tr("This is your first set at this drill.")
                                           : tr("The set before: survived %1 of %2, median %3.")
                                                 .arg(m_before.survived)
                                                 .arg(m_before.judged)
                                                 .arg(Words::rounded(m_before.median));
    return verdict;
}

} // namespace rightwell
