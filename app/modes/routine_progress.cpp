#include "modes/routine_progress.h"

namespace rightwell {

std::optional<RoutineProgress> RoutineProgress::keptIn(const Settings& settings) {
    try {
        RoutineProgress progress(readRoutine(settings.routineUnderWay.toStdString()));
        for (std::size_t step = 0; step < progress.steps.size(); ++step) {
            const QStringList numbers = settings.routineProgress.value(qsizetype(step)).split(' ');
            const auto count = [&numbers](int index) {
                return int(numbers.value(index).toUShort());
            };
            progress.steps[step] = {
                count(0),     count(1), count(2), count(3), numbers.value(4).toLongLong(),
                count(5) != 0};
        }
        return progress.isFinished() ? std::nullopt : std::optional(progress);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

void RoutineProgress::keepIn(Settings& settings) const {
    settings.routineUnderWay.clear();
    settings.routineProgress.clear();
    if (isFinished())
        return;
    settings.routineUnderWay = QString::fromStdString(writeRoutine(routine));
    for (const Step& step : steps)
        settings.routineProgress << QString("%1 %2 %3 %4 %5 %6")
                                        .arg(step.seconds)
                                        .arg(step.attempts)
                                        .arg(step.judged)
                                        .arg(step.successes)
                                        .arg(step.bestScore)
                                        .arg(int(step.isDone));
}

std::size_t RoutineProgress::current() const {
    return std::size_t(std::ranges::find(steps, false, &Step::isDone) - steps.begin());
}

} // namespace rightwell
