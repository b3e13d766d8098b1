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
    result.set = marks();
}

std::vector<std::optional<bool>> AttemptSet::marks() const {
    std::vector<std::optional<bool>> marks(std::size_t(m_size), std::nullopt);
    std::ranges::transform(played(), marks.begin(),
                           [](const AttemptOutcome& attempt) { return attempt.succeeded == true; });
    return marks;
}

void AttemptSet::show(PlayDisplay& display, const LiveGame* game) {
    Sequence::show(display, game);
    if (game && !isRepeat())
        display.addToCaption(
            tr("attempt %1 of %2").arg(played().size() + (result() ? 0 : 1)).arg(m_size));
}

std::optional<DebriefCard> AttemptSet::debriefOfSet(const std::vector<Death>& deaths) const {
    constexpr qsizetype mostShown = 4;
    std::optional<DebriefCard> first;
    QList<DebriefCard::Step> steps;
    for (const auto& count : DebriefWords::counted(deaths)) {
        for (std::size_t i = played().size(); i-- > 0 && steps.size() < mostShown;) {
            const AttemptOutcome& attempt = played()[i];
            if (attempt.succeeded == true || !attempt.card ||
                DebriefWords::of(attempt.death) != count.first)
                continue;
            const DebriefCard card = attempt.card();
            steps.append({card.board.value_or(View{}), count.first, tr("attempt %1").arg(i + 1),
                          std::nullopt, /*isSpot=*/!first});
            if (!first)
                first = card;
        }
    }
    if (!first && played().back().card)
        first = played().back().card();
    if (!first)
        return std::nullopt;
    first->title.clear();
    first->figures.clear();
    first->danger.clear();
    first->passage = steps;
    first->whole = first->sentence = DebriefWords::tally(deaths).join(", ");
    return first;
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
    verdict.celebrates = deaths.empty();
    if (deaths.empty())
        verdict.praise = tr("A perfect set!");
    else if (m_before.judged > 0 && survived * m_before.judged > m_before.survived * m_size)
        verdict.praise = tr("Better than the set before.");
    verdict.lines.append({tr("Median score"), Words::rounded(medianOf(scores))});
    verdict.session = m_before.judged == 0 ? tr("This is your first set at this drill.")
                                           : tr("The set before: survived %1 of %2, median %3.")
                                                 .arg(m_before.survived)
                                                 .arg(m_before.judged)
                                                 .arg(Words::rounded(m_before.median));
    return {.verdict = verdict,
            .again = tr("Another set"),
            .debrief = debriefOfSet(deaths),
            .set = marks()};
}

} // namespace rightwell
