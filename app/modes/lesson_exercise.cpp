#include "modes/lesson_exercise.h"

#include "settings/player_hands.h"
#include "text/lesson_words.h"

namespace rightwell {

LessonExercise::LessonExercise(const PlayContext& context, Lesson lesson, Part first)
    : m_context(context), m_lesson(std::move(lesson)),
      m_hands(playerHands(context.settings, context.history.logbook())), m_part(first) {}

Task::Pace LessonExercise::pace() const {
    if (m_part != Part::Leisure)
        return Task::Pace::Speed;
    // Timing cannot be learned on a piece that waits.
    return m_lesson.isOfTheHands() && m_task.isFast() ? Task::Pace::Slowed : Task::Pace::Leisure;
}

QString LessonExercise::instruction() const {
    const QString aim = m_lesson.isOfTheHands() ? tr("Put the piece in the outline.")
                                                : tr("Put the piece in its best place.");
    switch (pace()) {
    case Task::Pace::Leisure:
        return aim + ' ' +
               tr("It starts to fall when you press Down. To drop it fast, hold Down and no other "
                  "button.");
    case Task::Pace::Slowed: return aim + ' ' + tr("It falls in slow motion, after the countdown.");
    case Task::Pace::Speed: break;
    }
    return aim + ' ' + tr("It falls by itself, after the countdown.");
}

Attempt LessonExercise::nextAttempt() {
    if (m_part == Part::Done)
        m_part = Part::Leisure;
    m_task = tasks()[m_at];
    const std::array parts{tr("No hurry: %1 of %2"), tr("While it falls: %1 of %2"),
                           tr("Test: %1 of %2")};
    m_caption = parts[std::size_t(m_part)].arg(m_at + 1).arg(tasks().size());
    m_standing.title = LessonWords::nameOf(m_lesson) + '\n' + m_caption;
    m_standing.praise = instruction();
    if (m_part == Part::Test)
        m_standing.praise += ' ' + tr("To pass, get %1 of the %2 correct.")
                                       .arg(m_lesson.passMark())
                                       .arg(m_lesson.test.size());
    m_standing.lesson = LessonWords::ideaOf(m_lesson, m_hands);
    const Controls& controls = m_context.seats.host();
    m_standing.session =
        LessonWords::turnKeys(controls.hintFor(Action::A), controls.hintFor(Action::B));
    return {.start = m_task.start(pace()), .isKept = false};
}

void LessonExercise::show(PlayDisplay& display) const {
    display.caption = tr("Lesson");
    display.standing = m_standing;
    display.showsHands = m_lesson.technique >= Lesson::Technique::Hold;
    if (display.game && m_lesson.isOfTheHands())
        display.game->view.advice = m_task.answers.front().cells();
}

Result LessonExercise::resultOf(const LiveGame& game) {
    Result result;
    const Reply reply = result.comparison
                            .emplace(TaskComparison::of(m_task, m_lesson.technique,
                                                        game.replay(Outcome::Finished), m_hands))
                            .reply;
    result.succeeded = reply.isRight;
    result.verdict.title = reply.isRight ? tr("Correct") : tr("Not quite");
    result.verdict.celebrates = reply.isRight;
    result.verdict.lesson = result.comparison->sentence();
    result.verdict.session = LessonWords::nameOf(m_lesson) + QStringLiteral(" · ") + m_caption;
    const bool movesOn = reply.isRight || m_part == Part::Test;
    result.again = movesOn ? tr("Next exercise") : tr("Try it again");
    m_right += int(reply.isRight && m_part == Part::Test);
    if (!movesOn || ++m_at < tasks().size())
        return result;
    m_at = 0;
    m_part = Part(int(m_part) + 1);
    if (m_part == Part::Done)
        finishTest(result);
    else
        result.again = m_part == Part::Speed ? tr("Now while it falls") : tr("Take the test");
    return result;
}

void LessonExercise::finishTest(Result& result) {
    const int right = std::exchange(m_right, 0);
    const bool passes = right >= m_lesson.passMark();
    result.verdict.celebrates = result.backIsDefault = passes;
    result.verdict.title =
        passes ? tr("Lesson passed, with %1 of %2").arg(right).arg(m_lesson.test.size())
               : tr("Not passed yet: %1 of %2 correct, and you need %3")
                     .arg(right)
                     .arg(m_lesson.test.size())
                     .arg(m_lesson.passMark());
    result.again = tr("Practise it again");
    result.onward = tr("Next lesson");
    if (passes)
        m_context.history.editTraining(
            [id = m_lesson.id, now = m_context.calendar.now()](Training& training) {
                training.learning.passed.emplace(id, now);
            });
}

} // namespace rightwell
