#pragma once

#include "logbook/logbook.h"
#include "review/debrief.h"

#include <QCoreApplication>

namespace rightwell {

/// Why a game ended, as the player reads it.
class DebriefWords {
    Q_DECLARE_TR_FUNCTIONS(DebriefWords)

public:
    /// A short name, for a column or a list. Empty for none.
    static QString of(Death death);
    /// What became of a piece that was placed badly, as a headline.
    static QString headline(const coach::Grade& grade);
    /// A near miss of the goal, or else why the game ended.
    static QString headline(const coach::Debrief& debrief);
    /// A sentence on the spot, after one on a near miss and before one on what it led to.
    static QString summary(const coach::Debrief& debrief, coach::Hands hands);
    /// The same, without what the headline has said.
    static QString underHeadline(const coach::Debrief& debrief, coach::Hands hands);
    /// The causes of some games' deaths with their counts, the commonest first.
    static QList<std::pair<QString, int>> counted(const std::vector<Death>& deaths);
    /// The same, each as "3 × Late start".
    static QStringList tally(const std::vector<Death>& deaths);

private:
    static QStringList sentencesOf(const coach::Debrief& debrief, coach::Hands hands);
    static QString whatProbablyHappenedTo(const coach::Grade& grade);
    static QString ofSpot(const coach::Debrief& debrief, coach::Hands hands);
    static QString ofChoice(const coach::Grade& grade);
    static QString whatHappenedTo(const coach::Grade& grade);
};

} // namespace rightwell
