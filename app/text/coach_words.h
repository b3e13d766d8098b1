#pragma once

#include "coach/grades.h"
#include "logbook/logbook.h"

#include <QCoreApplication>

namespace rightwell {

/// The coach's findings as the player reads them.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    static QString of(coach::Mark mark);
    /// "DAS" or "12 Hz".
    static QString speedOf(coach::Hands hands);
    static QString cost(std::int64_t loss, bool byRisk = false);
    static QString accuracy(const GradeSummary& summary, coach::Hands hands);
    /// The mark, and whether it was a misdrop.
    static QString headline(const coach::Grade& grade);
    /// What it cost, and why.
    static QString explanation(const coach::Grade& grade);
};

} // namespace rightwell
