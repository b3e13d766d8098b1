#include "modes/mistakes_mode.h"

#include "settings/player_hands.h"
#include "text/coach_words.h"
#include "text/words.h"

namespace rightwell {

MistakesMode::MistakesMode(const PlayContext& context, const std::vector<Mistake>& mistakes)
    : m_context(context), m_hands(playerHands(context.settings, context.history.logbook())),
      m_waiting(mistakes.begin(), mistakes.end()), m_current(mistakes.front()), m_aids(context) {}

std::optional<Attempt> MistakesMode::nextAttempt() {
    m_result.reset();
    m_comparison.reset();
    if (!m_waiting.empty())
        m_current = m_waiting.front();
    return Attempt{m_current.start};
}

void MistakesMode::attemptBegan(const LiveGame& game) {
    m_aids.begin(game.setup());
    m_aids.compareWithOwnGames(game.setup());
}

void MistakesMode::advance(bool playedWell) {
    if (m_waiting.empty())
        return;
    m_waiting.pop_front();
    if (playedWell)
        m_context.history.write(
            [mended = m_current](Database& database) { markMended(database, mended); });
    else
        m_waiting.push_back(m_current);
}

void MistakesMode::attemptEnded(const LiveGame& game) {
    if (!game.over())
        return;
    const coach::Hands hands = coach::handsIn(game.setup(), m_hands);
    const auto grades =
        coach::gradesOf(coach::turnsOf(game.replay(Outcome::Abandoned)), coachNetwork(), hands);
    const bool playedWell = !grades.empty() && grades.front().mark <= coach::Mark::Good;
    advance(playedWell);

    Verdict verdict;
    verdict.title = Words::of(Outcome::ToppedOut);
    if (View before = Playthrough(m_current.start).game().view();
        !grades.empty() && before.falling) {
        const coach::Grade& grade = grades.front();
        verdict.title = CoachWords::headline(grade);
        verdict.session = CoachWords::explanation(grade);
        before.falling->cells = grade.played.cells();
        if (grade.mark != coach::Mark::Best)
            before.advice = grade.better.cells();
        m_comparison = before;
    }
    if (playedWell)
        verdict.praise =
            m_waiting.empty() ? tr("That was the last of them.") : tr("That one is mended.");
    else
        verdict.session += ' ' + tr("It will come back.");
    verdict.lines = {{tr("Graded for"), CoachWords::speedOf(hands)},
                     {tr("Positions left"), Words::number(std::ssize(m_waiting))}};
    m_result = Result{verdict, tr("Next position")};
}

void MistakesMode::show(PlayDisplay& display, const LiveGame* game) {
    if (game)
        m_aids.show(display, *game);
    if (m_comparison && display.game)
        display.game->view = *m_comparison;
    if (m_result)
        display.retryMeaning = tr("next position");
}

} // namespace rightwell
