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
        bool operator==(const Line&) const = default;
    };

    /// A narrow report has one figure on each line, so that two games fit side by side.
    enum class Width : std::uint8_t { Wide, Narrow };

    /// The milestones that the game reached.
    static QList<Line> splits(const Figures& figures);
    static QList<Line> everything(const Entry& entry, const Figures& figures,
                                  Width width = Width::Wide);
};

} // namespace rightwell
