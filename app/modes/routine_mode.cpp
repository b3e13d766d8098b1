#include "modes/routine_mode.h"

#include "modes/drill_mode.h"
#include "modes/mistakes_mode.h"
#include "text/today_words.h"
#include "text/words.h"

namespace rightwell {
namespace {

/// Counted for each attempt, for reading its result.
constexpr int secondsBetweenAttempts = 10;
/// With less than this left, another attempt is not worth beginning.
constexpr int leastSecondsLeft = 20;

} // namespace

RoutineMode::RoutineMode(const PlayContext& context, RoutineProgress progress,
                         std::vector<DrillMaterial> materials)
    : m_context(context), m_progress(std::move(progress)), m_materials(std::move(materials)) {
    for (std::size_t step = 0; step < m_materials.size(); ++step) {
        if (m_progress.routine.steps[step].kind != RoutineStep::Kind::Drill &&
            m_materials[step].positions.empty())
            m_progress.steps[step].isDone = true;
    }
}

int RoutineMode::secondsLeft() const {
    return std::max(60 * step().minutes - m_progress.steps[m_step].seconds, 0);
}

void RoutineMode::keepProgress() {
    const auto kept = m_progress.isFinished() ? std::nullopt : std::optional(m_progress);
    if (kept != m_context.history.training().underWay)
        m_context.history.editTraining([kept](Training& training) { training.underWay = kept; });
}

Difficulty RoutineMode::difficulty() const {
    return m_context.history.training().difficultyOf(step().setup);
}

std::unique_ptr<Mode> RoutineMode::drillOfStep() const {
    const DrillMaterial& material = m_materials[m_step];
    if (step().kind != RoutineStep::Kind::Drill)
        return std::make_unique<MistakesMode>(m_context, material.positions);
    const Setup setup = step().adapts ? difficulty().applyTo(step().setup) : step().setup;
    return std::make_unique<DrillMode>(m_context, Replay{setup, {}}, material.stacks, 0);
}

std::optional<Attempt> RoutineMode::nextAttempt() {
    if (const auto givenUp = std::exchange(m_givenUp, std::nullopt))
        count(givenUp->survived, givenUp->score);
    m_result.reset();
    m_wasCutOff = false;
    m_isRepeat = m_drill && m_drill->isRepeating();
    keepProgress();
    if (m_isRepeat)
        return m_drill->nextAttempt();
    if (m_progress.isFinished()) {
        m_drill.reset();
        m_result = summary();
        return std::nullopt;
    }
    const bool isNewStep = std::exchange(m_step, m_progress.current()) != m_progress.current();
    if (!m_drill || isNewStep || step().adapts) {
        m_drill = drillOfStep();
        m_drill->resultChanged = [this] {
            showResultOfDrill();
            resultChanged();
        };
    }
    return m_drill->nextAttempt();
}

void RoutineMode::count(std::optional<bool> succeeded, std::int64_t score) {
    RoutineProgress::Step& tally = done();
    tally.seconds += secondsBetweenAttempts;
    if (!m_isRepeat) {
        ++tally.attempts;
        tally.judged += int(succeeded.has_value());
        tally.successes += int(succeeded.value_or(false));
        tally.bestScore = std::max(tally.bestScore, score);
        if (step().adapts && succeeded)
            m_context.history.editTraining(
                [setup = step().setup, next = difficulty().after(*succeeded)](Training& training) {
                    training.setDifficulty(setup, next);
                });
    }
    tally.isDone = tally.isDone || secondsLeft() < leastSecondsLeft || m_drill->isUsedUp();
    keepProgress();
}

void RoutineMode::attemptEnded(const LiveGame& game) {
    m_drill->attemptEnded(game);
    if (m_wasCutOff)
        return;
    Figures figures = game.playthrough().figures();
    const std::optional<Result>& result = m_drill->result();
    if (step().kind != RoutineStep::Kind::Drill)
        figures.survived = result && result->succeeded;
    else if (figures.idle)
        figures.survived.reset(); // it says nothing of how hard the drill should be
    if (!game.over()) {
        m_givenUp = figures;
        return;
    }
    count(figures.survived, figures.score);
    showResultOfDrill();
}

void RoutineMode::showResultOfDrill() {
    if (!m_wasCutOff)
        m_result = m_drill->result();
    if (!m_result)
        return;
    m_result->backIsDefault = false;
    for (Result::Choice& choice : m_result->choices)
        choice.leaves = false;
    // Beside a spot that is being played again, "Back to the drill" is the way on.
    if (!done().isDone || m_drill->isRepeating())
        return;
    if (m_progress.isFinished()) {
        m_result->again = tr("See the summary");
        return;
    }
    m_result->again = tr("Next drill");
    m_result->verdict.session =
        tr("Next: %1.").arg(TodayWords::of(m_progress.routine.steps[m_progress.current()]));
}

Mode::Request RoutineMode::afterFrame(Buttons held, const LiveGame* game) {
    if (!m_drill || !game || m_result)
        return {};
    m_drill->afterFrame(held, game);
    if (!game->paused() && ++m_frames >= frameRate().hertz()) {
        m_frames = 0;
        ++done().seconds;
        m_wasCutOff = secondsLeft() == 0 && step().kind == RoutineStep::Kind::Drill &&
                      !drillTypeOf(step().setup).endsByItself;
    }
    if (m_wasCutOff) {
        const std::int64_t score = game->playthrough().figures().score;
        count(std::nullopt, score);
        Verdict verdict;
        verdict.title = tr("Time is up");
        verdict.lines = {{tr("Score"), Words::number(score)}};
        m_result = Result{verdict, {}};
    }
    showResultOfDrill();
    return {};
}

void RoutineMode::show(PlayDisplay& display, const LiveGame* game) {
    if (!m_drill)
        return;
    m_drill->show(display, game);
    QStringList caption{tr("Step %1 of %2").arg(m_step + 1).arg(m_progress.steps.size()),
                        tr("%1 min left").arg((secondsLeft() + 59) / 60), display.caption};
    if (step().adapts && !m_result && Difficulty::suits(step().setup))
        caption << tr("difficulty %1 of %2").arg(difficulty().rung() + 1).arg(Difficulty::rungs);
    display.caption = caption.join(QStringLiteral(" · "));
    display.leaveMeaning = tr("leave the routine for now");
    if (m_result && done().isDone && !m_drill->isRepeating())
        display.retryMeaning = tr("go on");
}

Result RoutineMode::summary() const {
    Verdict verdict;
    verdict.title = tr("Routine done");
    verdict.celebrates = true;
    int seconds = 0;
    for (std::size_t index = 0; index < m_progress.steps.size(); ++index) {
        const RoutineStep& step = m_progress.routine.steps[index];
        const RoutineProgress::Step& tally = m_progress.steps[index];
        seconds += tally.seconds;
        const QString name = step.kind == RoutineStep::Kind::Drill ? Words::drill(step.setup)
                             : step.kind == RoutineStep::Kind::Examples
                                 ? TodayWords::nameOf(step.cause)
                                 : Words::drill(drill_names::mistakes);
        verdict.lines.append({name, tally.attempts == 0 ? tr("nothing to play")
                                    : tally.judged > 0
                                        ? tr("%1 of %2").arg(tally.successes).arg(tally.judged)
                                        : tr("best %1").arg(Words::number(tally.bestScore))});
    }
    verdict.praise = tr("%n minute(s) of practice.", nullptr, (seconds + 30) / 60);
    verdict.session = tr("These games will shape your next routine.");
    return {verdict, {}, /*offersReview=*/false, /*backIsDefault=*/true};
}

} // namespace rightwell
