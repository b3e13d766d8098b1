#pragma once

#include "logbook/logbook.h"
#include "review/grades.h"

#include <QCoreApplication>

namespace rightwell {

/// The coach's findings as the player reads them.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    static QString of(coach::Mark mark);
    /// "DAS", "12 Hz", "10/12 Hz" for left and right, or "DAS, then 20 Hz".
    static QString speedOf(coach::Hands hands);
    /// `None` stands for every habit of the head.
    static QString nameOf(Habit habit);
    /// For the place that is drawn beside the played one.
    static QString legendOf(const coach::Grade& grade);
    static QString accuracy(const GradeSummary& summary, coach::Hands hands);
    static QString causesAreGuessed();
    /// The mark, and the slip or the habit.
    static QString headline(const coach::Grade& grade);
    /// What the better move achieves, or for a slip the rule that prevents it.
    static QString lesson(const coach::Grade& grade);
    /// The same, and what missing it cost.
    static QString explanation(const coach::Grade& grade);
    /// An estimate of points, to the two digits that mean anything.
    static QString roughly(std::int64_t points);
    /// What a placement lost: points, or some of the chance of the score that decides the game.
    static QString costOf(const coach::Grade& grade);

private:
    /// What kind of misdrop the placement was; empty if it was none.
    static QString misdropOf(const coach::Grade& grade);
};

} // namespace rightwell
