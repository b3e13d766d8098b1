#include "modes/task_comparison.h"

#include "coaching/grading.h"
#include "learning/puzzle.h"
#include "player/skill.h"
#include "text/words.h"

namespace rightwell {

Steered modelOf(const Task& task, coach::Hands hands) {
    const std::optional<Replay> own = task.shownBy(hands);
    return Steered::of(
        own ? *own : task.shownBy({coach::Hands::fastest}).value_or(task.start(Task::Pace::Speed)));
}

TaskComparison TaskComparison::of(const Task& task, Lesson::Technique technique, const Replay& game,
                                  coach::Hands hands) {
    hands = coach::withSkill(hands, task.level, coachWeights());
    coach::Advisor advisor(coachWeights(), {hands.at(task.situation().falling.framesPerRow).hertz});
    const Steered own = Steered::of(game);
    TaskComparison comparison{
        task, technique,           hands, own, replyTo(own, task, technique, advisor),
        {},   task.answers.front()};
    if (technique != Lesson::Technique::None) {
        comparison.model = modelOf(task, hands);
    } else if (comparison.reply.isRight) {
        comparison.other =
            temptingPlaceIn(task, advisor.hands().hertz, coachWeights()).value_or(own.place());
        comparison.reply.words =
            replyTo({{{comparison.other, {}, {}}}}, task, technique, advisor).words;
    }
    return comparison;
}

QString TaskComparison::sentence() const {
    if (*reply.words.text == '\0')
        return {};
    return (reply.isRight ? tr("Yours is the better move.") + ' ' : QString()) +
           Words::of(reply.words);
}

} // namespace rightwell
