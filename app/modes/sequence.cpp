#include "modes/sequence.h"

#include "modes/drill_exercise.h"
#include "settings/player_hands.h"
#include "text/words.h"

namespace rightwell {

Mode::Terms Sequence::terms() const {
    return {.rate = m_rate, .runsGame = !m_hasEndedEarly};
}

bool Sequence::willRepeat() const {
    return m_exercise && playing().next() == Exercise::Next::Repeat;
}

std::optional<Attempt> Sequence::nextAttempt() {
    if (const auto givenUp = std::exchange(m_givenUp, std::nullopt))
        count(*givenUp);
    ++m_attempts;
    m_attemptsResult.reset();
    m_hasEndedEarly = false;
    m_isRepeat = willRepeat();
    if (!m_isRepeat) {
        m_spot.reset();
        m_exercise = nextExercise();
    }
    if (!m_exercise) {
        setResult(summary());
        return std::nullopt;
    }
    Attempt attempt = playing().nextAttempt();
    m_rate = playingRateOf(attempt.start.setup);
    return attempt;
}

void Sequence::attemptBegan(const LiveGame& game) {
    m_aids.begin(game.setup());
    m_aids.compareWithOwnGames(game.setup());
}

Mode::Request Sequence::afterFrame(Buttons /*held*/, const LiveGame* game) {
    if (!game || result())
        return {};
    if (std::optional<Result> result = playing().afterFrame(*game))
        endEarly(std::move(*result), *game);
    return {};
}

void Sequence::endEarly(Result result, const LiveGame& game) {
    m_hasEndedEarly = true;
    count(noteOutcome(game.playthrough().figures(), result.succeeded));
    m_attemptsResult = std::move(result);
    showResult();
}

void Sequence::attemptEnded(const LiveGame& game) {
    if (m_hasEndedEarly)
        return;
    const Figures figures = game.playthrough().figures();
    // The coach knows nothing of crashes, and would blame the stack.
    const bool isGraded = isCoachable(game.setup()) && !game.game().crashed();
    if (!game.over()) {
        m_givenUp = noteOutcome(figures, figures.survived);
        if (isGraded && summarisesCauses() && !m_isRepeat)
            askForDebrief(game);
        return;
    }
    Result& result = m_attemptsResult.emplace(playing().resultOf(game));
    count(noteOutcome(figures, result.succeeded));
    if (result.offersReview)
        result.verdict.lines += m_aids.paceLines(game);
    if (result.offersReview && isGraded) {
        result.debrief = DebriefCard{};
        // The button is there from the start, disabled, so that none moves when the debrief comes.
        if (!m_isRepeat)
            result.choices << Result::Choice{tr("Play from here"), {}};
        askForDebrief(game);
    }
    showResult();
}

AttemptOutcome Sequence::noteOutcome(const Figures& figures, std::optional<bool> succeeded) {
    const AttemptOutcome outcome{succeeded, figures.score, figures.idle, m_isRepeat};
    if (!m_isRepeat)
        m_outcomes.push_back(outcome);
    return outcome;
}

void Sequence::showResult() {
    Result shown = m_attemptsResult.value_or(Result{});
    leadOn(shown);
    setResult(std::move(shown));
}

void Sequence::askForDebrief(const LiveGame& game) {
    const Replay replay = game.replay(Outcome::Abandoned);
    const auto hear = [this, replay, attempt = m_attempts, wasRepeat = m_isRepeat,
                       counted = m_outcomes.size(),
                       startedAt = game.startedAt()](const GradedGame& graded) {
        if (!wasRepeat && summarisesCauses()) {
            m_outcomes[counted - 1].death = graded.debrief.death();
            m_outcomes[counted - 1].card = [graded, replay] {
                DebriefCard card = DebriefCard::of(graded, *playbackOf(replay), 0);
                card.drill = Words::drill(replay.setup);
                return card;
            };
        }
        if (!m_exercise) {
            setResult(summary());
        } else if (attempt == m_attempts && m_attemptsResult) {
            addDebrief(*m_attemptsResult, graded, replay, startedAt);
            showResult();
        }
    };
    whenFinished(m_context.debriefer.grade(
                     replay, playerHands(m_context.settings, m_context.history.logbook())),
                 &m_receiver, hear, logFailure);
}

void Sequence::addDebrief(Result& result, const GradedGame& graded, const Replay& replay,
                          std::int64_t startedAt) {
    const Cause cause = graded.debrief.cause;
    const std::shared_ptr<const Playback> playback = playbackOf(replay);
    DebriefCard& card = result.debrief.emplace(DebriefCard::of(
        graded, *playback,
        countThisSession(m_context.history.logbook(), graded.debrief.death(), startedAt)));
    card.drill = Words::drill(replay.setup);
    if (const DrillType* drill = aimOf(replay.setup);
        cause == Cause::None && result.succeeded != true && drill && drill->challenge &&
        drill->challenge->whyItRanOut)
        card.title = Words::of(drill->challenge->whyItRanOut);
    if (m_isRepeat)
        card.howOften.clear();
    else if (graded.debrief.spot)
        result.choices.last().choose = [this, playback, piece = graded.debrief.spot->piece] {
            m_spot = std::make_shared<SpotExercise>(m_context, *playback, piece);
        };
}

void Sequence::show(PlayDisplay& display, const LiveGame* game) {
    if (!game)
        return;
    m_aids.show(display, *game);
    playing().show(display);
}

} // namespace rightwell
