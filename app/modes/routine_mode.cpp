#include "modes/routine_mode.h"

#include "coaching/course.h"
#include "modes/drill_exercise.h"
#include "modes/lesson_exercise.h"
#include "modes/mistakes_exercise.h"
#include "modes/puzzle_exercise.h"
#include "text/coach_words.h"
#include "text/today_words.h"
#include "text/words.h"

namespace rightwell {
namespace {

/// Added to a step's time for each attempt, to allow for reading the result.
constexpr int secondsBetweenAttempts = 10;
/// With less than this left, another attempt is not worth beginning.
constexpr int leastSecondsLeft = 20;

} // namespace

RoutineMode::RoutineMode(const PlayContext& context, RoutineProgress progress,
                         std::vector<DrillMaterial> materials)
    : Sequence(context, nullptr), m_progress(std::move(progress)),
      m_materials(std::move(materials)) {
    for (std::size_t step = 0; step < m_materials.size(); ++step) {
        if (m_progress.routine.steps[step].needsPositions() && m_materials[step].positions.empty())
            m_progress.steps[step].isDone = true;
    }
}

int RoutineMode::secondsLeft() const {
    return std::max(60 * step().minutes - m_progress.steps[m_step].seconds, 0);
}

void RoutineMode::keepProgress() {
    const auto kept = m_progress.isFinished() ? std::nullopt : std::optional(m_progress);
    if (kept != context().history.training().underWay)
        context().history.editTraining([kept](Training& training) { training.underWay = kept; });
}

Difficulty RoutineMode::difficulty() const {
    return context().history.training().difficultyOf(step().setup);
}

std::shared_ptr<Exercise> RoutineMode::puzzlesOf(const RoutineStep& step) const {
    return std::make_shared<PuzzleExercise>(context(), Task::Pace::Leisure, step.habit);
}

std::shared_ptr<Exercise> RoutineMode::nextExercise() {
    keepProgress();
    if (m_progress.isFinished())
        return nullptr;
    const bool isNewStep = std::exchange(m_step, m_progress.current()) != m_progress.current();
    if (exercise() && !isNewStep && !step().adapts)
        return exercise();
    const DrillMaterial& material = m_materials[m_step];
    if (step().kind == RoutineStep::Kind::Lesson) {
        const History& history = context().history;
        const Lesson* next = step().habit == Habit::None ? nextLesson(history.training().learning,
                                                                      stageOf(history.logbook()))
                                                         : nullptr;
        return std::make_shared<LessonExercise>(context(), next ? *next : lessonFor(step().habit));
    }
    if (step().kind == RoutineStep::Kind::Puzzles)
        return m_puzzles ? std::exchange(m_puzzles, nullptr) : puzzlesOf(step());
    if (step().needsPositions())
        return std::make_shared<MistakesExercise>(context(), material.positions);
    const Setup setup = step().adapts ? difficulty().applyTo(step().setup) : step().setup;
    return std::make_shared<DrillExercise>(context(), Replay{setup, {}}, material.stacks);
}

void RoutineMode::count(const AttemptOutcome& outcome) {
    // An idle attempt says nothing of how hard a drill should be.
    const bool isJudged =
        step().kind != RoutineStep::Kind::Drill || (outcome.succeeded && !outcome.wasIdle);
    const bool succeeded = isJudged && outcome.succeeded.value_or(false);
    RoutineProgress::Step& tally = m_progress.steps[m_step];
    tally.seconds += secondsBetweenAttempts;
    if (!outcome.wasRepeat) {
        ++tally.attempts;
        tally.judged += int(isJudged);
        tally.successes += int(succeeded);
        tally.bestScore = std::max(tally.bestScore, outcome.score);
        if (step().adapts && isJudged)
            context().history.editTraining(
                [setup = step().setup, next = difficulty().after(succeeded)](Training& training) {
                    training.setDifficulty(setup, next);
                });
    }
    // A lesson goes on to the end of its test.
    tally.isDone = tally.isDone ||
                   (secondsLeft() < leastSecondsLeft && step().kind != RoutineStep::Kind::Lesson) ||
                   exercise()->next() == Exercise::Next::NothingNew;
    keepProgress();
    if (tally.isDone && !m_progress.isFinished()) {
        const RoutineStep& next = m_progress.routine.steps[m_progress.current()];
        m_puzzles = next.kind == RoutineStep::Kind::Puzzles ? puzzlesOf(next) : nullptr;
    }
}

void RoutineMode::leadOn(Result& result) const {
    result.backIsDefault = false;
    for (Result::Choice& choice : result.choices)
        choice.leaves = false;
    if (!goesOnToNextStep())
        return;
    if (m_progress.isFinished()) {
        result.again = tr("See the summary");
        return;
    }
    result.again = tr("Next drill");
    result.verdict.session =
        tr("Next: %1.").arg(TodayWords::of(m_progress.routine.steps[m_progress.current()]));
}

Mode::Request RoutineMode::afterFrame(Buttons held, const LiveGame* game) {
    Sequence::afterFrame(held, game);
    if (!game || result() || game->paused() || ++m_frames < terms().rate.hertz())
        return {};
    m_frames = 0;
    ++m_progress.steps[m_step].seconds;
    if (secondsLeft() == 0 && step().kind == RoutineStep::Kind::Drill && !isRepeat() &&
        !drillTypeOf(step().setup).endsByItself) {
        Verdict verdict;
        verdict.title = tr("Time is up");
        verdict.lines = {{tr("Score"), Words::number(game->playthrough().figures().score)}};
        endEarly({verdict, {}}, *game);
    }
    return {};
}

void RoutineMode::show(PlayDisplay& display, const LiveGame* game) {
    if (!game)
        return;
    Sequence::show(display, game);
    QStringList caption{tr("Step %1 of %2").arg(m_step + 1).arg(m_progress.steps.size()),
                        tr("%1 min left").arg((secondsLeft() + 59) / 60), display.caption};
    if (step().adapts && !result() && Difficulty::suits(step().setup))
        caption << tr("difficulty %1 of %2").arg(difficulty().rung() + 1).arg(Difficulty::rungs);
    display.caption = caption.join(QStringLiteral(" · "));
    display.leaveMeaning = tr("leave the routine for now");
    if (result() && goesOnToNextStep())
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
                                 ? CoachWords::nameOf(step.habit)
                             : step.needsPositions() ? Words::drill(drill_names::mistakes)
                                                     : TodayWords::of(step);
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
