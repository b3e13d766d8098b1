#include "text/coach_words.h"

#include "review/habits.h"
#include "text/words.h"

namespace rightwell {

QString CoachWords::of(coach::Mark mark) {
    return std::array{tr("Best move"), tr("Good move"), tr("Inaccuracy"), tr("Mistake"),
                      tr("Blunder")}[std::size_t(mark)];
}

QString CoachWords::speedOf(coach::Hands hands) {
    if (hands.hertzFrom19.value_or(hands.hertz) != hands.hertz)
        return tr("%1, then %2").arg(speedOf(hands.movingBy(hands.hertz)), speedOf(hands.at(1)));
    if (!hands.usesDas() && hands.hertzLeft() != hands.hertz)
        return tr("%1/%2 Hz").arg(hands.hertzLeft()).arg(hands.hertz);
    return hands.usesDas() ? tr("DAS") : tr("%1 Hz").arg(hands.hertz);
}

QString CoachWords::accuracy(const GradeSummary& summary, coach::Hands hands) {
    if (summary.accuracyBefore && summary.accuracyAfter)
        return tr("Accuracy for %1: %2, and %3 after the transition.")
            .arg(speedOf(hands), Words::percent(summary.accuracyBefore),
                 Words::percent(summary.accuracyAfter));
    if (const auto either = summary.accuracyBefore ? summary.accuracyBefore : summary.accuracyAfter)
        return tr("Accuracy for %1: %2.").arg(speedOf(hands), Words::percent(either));
    return {};
}

QString CoachWords::causesAreGuessed() {
    return tr("A console recording has no buttons, so each cause is only what probably happened.");
}

QString CoachWords::misdropOf(const coach::Grade& grade) {
    switch (grade.cause) {
    case Cause::Short: return grade.hung ? tr("hung on the stack") : tr("stopped short");
    case Cause::Overshoot: return tr("one column too far");
    case Cause::WrongTurn: return tr("turned wrongly");
    case Cause::Late: return tr("started late");
    case Cause::DasLost:
        return tr("no DAS since piece %1").arg(Words::number(grade.chargeLostBy.value_or(0) + 1));
    case Cause::MissedTuck: return tr("a missed tuck or spin");
    default: break;
    }
    return {};
}

QString CoachWords::headline(const coach::Grade& grade) {
    if (grade.habit == Habit::None)
        return of(grade.mark);
    if (!isMisdrop(grade.cause))
        return tr("%1: %2").arg(of(grade.mark), nameOf(grade.habit));
    return (grade.causeIsGuessed ? tr("%1: probably %2") : tr("%1: %2"))
        .arg(of(grade.mark), misdropOf(grade));
}

QString CoachWords::roughly(std::int64_t points) {
    std::int64_t unit = 10;
    while (points >= 100 * unit)
        unit *= 10;
    return Words::number((points + unit / 2) / unit * unit);
}

QString CoachWords::nameOf(Habit habit) {
    return habit == Habit::None ? tr("Choosing places") : Words::of(coach::typeOf(habit).name);
}

QString CoachWords::legendOf(const coach::Grade& grade) {
    return !isMisdrop(grade.cause) ? tr("better for %1").arg(speedOf(grade.hands))
           : grade.causeIsGuessed  ? tr("probably meant")
                                   : tr("meant");
}

QString CoachWords::costOf(const coach::Grade& grade) {
    if (grade.chanceLost)
        return *grade.chanceLost < 0.005
                   ? tr("The move played hardly changes your chance.")
                   : (grade.hasRival
                          ? tr("The move played takes about %1 off your chance of winning.")
                          : tr("The move played takes about %1 off your chance of reaching your "
                               "goal."))
                         .arg(Words::percent(grade.chanceLost));
    return (grade.risksTopOut
                ? tr("The move played risks a top-out, and costs you about %1 points.")
                : tr("The move played costs you about %1 points."))
        .arg(roughly(grade.loss));
}

QString CoachWords::lesson(const coach::Grade& grade) {
    QStringList sentences{Words::of(isMisdrop(grade.cause) ? coach::typeOf(grade.habit).rule
                                                           : coach::wordsFor(grade.reason))};
    if (grade.manoeuvre != coach::Manoeuvre::Drop)
        sentences << (grade.manoeuvre == coach::Manoeuvre::Tuck ? tr("It is a tuck.")
                                                                : tr("It is a spin."));
    return sentences.join(' ');
}

QString CoachWords::explanation(const coach::Grade& grade) {
    if (grade.mark == coach::Mark::Best)
        return {};
    return grade.mark == coach::Mark::Good ? costOf(grade) : lesson(grade) + ' ' + costOf(grade);
}

} // namespace rightwell
