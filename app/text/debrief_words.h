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
    static QString of(Cause cause);
    /// One sentence.
    static QString summary(const coach::Debrief& debrief, coach::Hands hands);
    /// The causes of some games' deaths with their counts, the commonest first.
    static QList<std::pair<QString, int>> counted(const std::vector<Cause>& causes);

private:
    static QString whatHappenedTo(const coach::Grade& grade);
};

} // namespace rightwell
