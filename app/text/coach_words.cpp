#include "text/coach_words.h"

#include "text/words.h"

namespace rightwell {

QString CoachWords::of(coach::Mark mark) {
    return std::array{tr("Best move"), tr("Good move"), tr("Inaccuracy"), tr("Mistake"),
                      tr("Blunder")}[std::size_t(mark)];
}

QString CoachWords::speedOf(coach::Hands hands) {
    return hands.usesDas() ? tr("DAS") : tr("%1 Hz").arg(hands.hertz);
}

QString CoachWords::accuracy(const GradeSummary& summary, coach::Hands hands) {
    if (summary.accuracyBefore && summary.accuracyAfter)
        return tr("Accuracy for %1: %2, and %3 after the transition.")
            .arg(speedOf(hands), Words::percent(summary.accuracyBefore),
                 Words::percent(summary.accuracyAfter));
    if (const auto either = summary.accuracyBefore ? summary.accuracyBefore : summary.accuracyAfter)
        return tr("Accuracy for %1: %2.").arg(speedOf(hands), Words::percent(either));
    return tr("Graded for %1.").arg(speedOf(hands));
}

QString CoachWords::headline(const coach::Grade& grade) {
    return grade.misdrop ? tr("%1: a misdrop").arg(of(grade.mark)) : of(grade.mark);
}

QString CoachWords::cost(std::int64_t loss, bool byRisk) {
    // An estimate has no more than two digits that mean anything.
    std::int64_t unit = 10;
    while (loss >= 100 * unit)
        unit *= 10;
    return (byRisk ? tr("It risks a top-out, and costs about %1 points.")
                   : tr("It costs about %1 points."))
        .arg(Words::number((loss + unit / 2) / unit * unit));
}

QString CoachWords::explanation(const coach::Grade& grade) {
    if (grade.mark == coach::Mark::Best)
        return {};
    return grade.mark == coach::Mark::Good ? cost(grade.loss)
                                           : Words::of(coach::wordsFor(grade.reason)) + ' ' +
                                                 cost(grade.loss, grade.risksTopOut);
}

} // namespace rightwell
