#include "modes/attempt_set.h"

#include "text/debrief_words.h"
#include "text/words.h"

namespace rightwell {

std::shared_ptr<Exercise> AttemptSet::nextExercise() {
    if (exercise())
        return isFull() ? nullptr : m_drill;
    m_first = outcomes().size();
    const Games earlier = context().history.logbook().attemptsAt(m_drillKey);
    const auto before = std::span(earlier).last(std::min(earlier.size(), std::size_t(m_size)));
    m_before = summarise(before, /*withCutShort=*/true);
    // In a set, an attempt that was given up counts whatever its board.
    m_before.judged = int(before.size());
    return m_drill;
}

void AttemptSet::leadOn(Result& result) const {
    if (!isRepeat())
        result.again = isFull() ? tr("See the set") : tr("Next attempt");
    for (const AttemptOutcome& attempt : played())
        result.set.emplace_back(attempt.succeeded == true);
    result.set.resize(std::size_t(m_size));
}

void AttemptSet::show(PlayDisplay& display, const LiveGame* game) {
    Sequence::show(display, game);
    if (game && !isRepeat())
        display.addToCaption(
            tr("attempt %1 of %2").arg(played().size() + (result() ? 0 : 1)).arg(m_size));
}

Result AttemptSet::summary() const {
    std::vector<double> scores;
    std::vector<Death> deaths;
    for (const AttemptOutcome& attempt : played()) {
        scores.push_back(double(attempt.score));
        if (attempt.succeeded != true)
            deaths.push_back(attempt.death);
    }
    const int survived = m_size - int(deaths.size());
    Verdict verdict;
    verdict.title = tr("Survived %1 of %2").arg(survived).arg(m_size);
    if (deaths.empty())
        verdict.praise = tr("A perfect set!");
    else if (m_before.judged > 0 && survived * m_before.judged > m_before.survived * m_size)
        verdict.praise = tr("Better than the set before.");
    for (const auto& count : DebriefWords::counted(deaths))
        verdict.lines.append({count.first, tr("%n death(s)", nullptr, count.second)});
    verdict.lines.append({tr("Median score"), Words::rounded(medianOf(scores))});
    verdict.session = m_before.judged == 0 ? tr("This is your first set at this drill.")
                                           : tr("The set before: survived %1 of %2, median %3.")
                                                 .arg(m_before.survived)
                                                 .arg(m_before.judged)
                                                 .arg(Words::rounded(m_before.median));
    return {verdict, tr("Another set")};
}

} // namespace rightwell
