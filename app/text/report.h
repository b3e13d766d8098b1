#pragma once

#include "logbook/logbook.h"

#include <QCoreApplication>

namespace rightwell {

/// A game's figures as labelled lines, for the result, the review and the command line.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    struct Line {
        QString label;
        QString value;
        QString other = {}; ///< The second player's, where two stand side by side.
    };

    /// The milestones that the game reached.
    static QList<Line> splits(const Figures& figures);
    static QList<Line> everything(const Entry& entry, const Figures& figures);
};

} // namespace rightwell
