#include "modes/round_report.h"

#include "coaching/round_words.h"
#include "modes/practice_aids.h"

namespace rightwell {

void RoundReport::clear() {
    m_grading.cancel();
    m_round.reset();
}

void RoundReport::follow(const LiveGame& game) {
    const Match& match = *game.playthrough().match();
    const int number = match.round() + 1;
    if (match.status().stage < Match::Stage::RoundOver || (m_round && m_round->number == number))
        return;
    Entry entry;
    entry.drill = Drill::of(game.setup());
    m_round.emplace(roundsOf(game.replay(Outcome::Abandoned)).back(), number, entry);
    m_grading.start(
        [round = *m_round](const LatestJob::Cancelled& cancelled) {
            GradedRound graded = round;
            graded.grade(cancelled);
            return graded;
        },
        [this](const GradedRound& graded) {
            m_round = graded;
            m_graded();
        },
        logFailure);
}

void RoundReport::show(PlayDisplay& display, const Match& match) {
    const bool isPlaying = match.status().stage == Match::Stage::Playing;
    if (!isPlaying)
        m_caption = PracticeAids::captionOf(match.roundSetup());
    display.caption = m_caption;
    if (!m_round || isPlaying)
        return;
    Verdict& verdict = display.standing.emplace();
    verdict.title = RoundWords::title(*m_round);
    addTo(verdict);
}

void RoundReport::addTo(Verdict& verdict) const {
    if (!m_round)
        return;
    verdict.lines = RoundWords::mainFigures(*m_round) + verdict.lines;
    verdict.lesson = RoundWords::debrief(*m_round);
}

} // namespace rightwell
