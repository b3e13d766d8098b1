#pragma once

#include "coaching/graded_round.h"
#include "text/report.h"

namespace rightwell {

/// A round of a match, as the player reads it.
class RoundWords {
    Q_DECLARE_TR_FUNCTIONS(RoundWords)

public:
    /// Its number, and who won it.
    static QString title(const GradedRound& round);
    static QString nameOfPart(const GradedRound& round, int seat);
    /// The few figures that tell most, for both players, under their names.
    static QList<Report::Line> mainFigures(const GradedRound& round);
    static QList<Report::Line> allFigures(const GradedRound& round);
    /// Why each player's game ended, a line for each. Empty until the round has been graded.
    static QString debrief(const GradedRound& round);

private:
    static Report::Line names(const GradedRound& round);
    static QList<Report::Line> accuracy(const GradedRound& round);
};

} // namespace rightwell
