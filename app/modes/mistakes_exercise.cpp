#include "modes/mistakes_exercise.h"

#include "coaching/grading.h"
#include "settings/player_hands.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

MistakesExercise::MistakesExercise(const PlayContext& context,
                                   const std::vector<DuePosition>& positions)
    : m_context(context), m_hands(playerHands(context.settings, context.history.logbook())),
      m_waiting(positions.begin(), positions.end()), m_current(positions.front()),
      m_start(m_current.start()) {}

Attempt MistakesExercise::nextAttempt() {
    m_hasResult = false;
    m_comparison.reset();
    if (!std::exchange(m_repeats, false) && !m_waiting.empty())
        m_current = m_waiting.front();
    m_start = m_current.start();
    const int first = std::max(m_current.mistake.piece - m_context.settings.leadInPieces, 0);
    return Attempt{m_start, {}, spawnFrame() - m_current.game->pieces()[first].frame};
}

void MistakesExercise::dropCurrent() {
    std::erase_if(m_waiting, [this](const DuePosition& position) {
        return position.mistake.game == m_current.mistake.game &&
               position.mistake.piece == m_current.mistake.piece;
    });
}

QString MistakesExercise::noteTry(const PlayContext& context, const Mistake& mistake,
                                  bool playedWell) {
    if (!mistake.isDue)
        return {};
    context.history.write([mistake, playedWell, now = context.calendar.now()](Database& database) {
        storeTry(database, mistake, playedWell, now);
    });
    if (!playedWell)
        return tr("It will come back.");
    const std::optional<int> days = mistake.daysToNext();
    return days ? tr("It comes back in %n day(s).", nullptr, *days)
                : tr("You have learned it: it will not come back.");
}

QString MistakesExercise::advance(bool playedWell) {
    const std::size_t waiting = m_waiting.size();
    dropCurrent();
    if (m_waiting.size() == waiting)
        return {}; // it is done for today, and this was only for practice
    const Mistake tried = m_current.mistake;
    if (!playedWell) {
        m_current.mistake.goodDays = 0;
        m_waiting.push_back(m_current);
    }
    return noteTry(m_context, tried, playedWell);
}

Result MistakesExercise::resultOf(const LiveGame& game) {
    m_hasResult = true;
    const coach::Hands hands = handsFor(game.setup(), m_hands);
    const auto grades =
        coach::gradesOf(coach::turnsOf(game.replay(Outcome::Abandoned)), coachWeights(), hands);
    const bool playedWell = !grades.empty() && grades.front().mark <= coach::Mark::Good;

    Verdict verdict;
    verdict.title = Words::of(Outcome::ToppedOut);
    if (View before = Playthrough(m_start).game().view(); !grades.empty() && before.falling) {
        const coach::Grade& grade = grades.front();
        verdict.title = CoachWords::headline(grade);
        verdict.lesson = CoachWords::explanation(grade);
        before.falling->cells = grade.played.cells();
        if (grade.mark != coach::Mark::Best)
            before.advice = grade.shown().cells();
        m_comparison = before;
    }
    verdict.session = advance(playedWell);
    if (playedWell)
        verdict.praise =
            m_waiting.empty() ? tr("Got it. That was the last of them.") : tr("Got it.");
    verdict.lines = {{tr("Positions left"), Words::number(std::ssize(m_waiting))}};
    Result result{verdict, m_waiting.empty() ? tr("Try it again") : tr("Next position")};
    result.succeeded = playedWell;
    result.backIsDefault = m_waiting.empty();
    if (m_waiting.empty())
        return result;
    result.choices << Result::Choice{tr("Try it again"), [this] { m_repeats = true; }};
    result.choices << Result::Choice{
        tr("Dismiss it for good"),
        [this] {
            dropCurrent();
            m_context.history.write(
                [mistake = m_current.mistake](Database& database) { dismiss(database, mistake); });
        },
        /*leaves=*/!playedWell && m_waiting.size() == 1};
    return result;
}

void MistakesExercise::show(PlayDisplay& display) const {
    // The lead-in is the player's own game, up to the moment at which they take over.
    if (display.countIn > 0 && m_context.settings.leadInPieces > 0) {
        display.game = m_current.game->at(std::max(spawnFrame() - display.countIn, 0));
        display.game->view.paused = false;
        display.startMeaning = QString();
        display.addToCaption(tr("watch, then take over"));
    }
    if (m_comparison && display.game)
        display.game->view = *m_comparison;
    if (m_hasResult)
        display.retryMeaning = m_waiting.empty() ? tr("try it again") : tr("next position");
}

} // namespace rightwell
