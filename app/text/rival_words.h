#pragma once

#include "logbook/rival_records.h"

#include <QCoreApplication>

namespace rightwell {

/// The two sides of a match, as the player reads them.
class RivalWords {
    Q_DECLARE_TR_FUNCTIONS(RivalWords)

public:
    /// A word or two, for a heading or a column.
    static QString nameOf(int seat, const Rival& rival);
    /// Tells this rival from every other.
    static QString describe(const Rival& rival);
    static QString winner(int seat, const Rival& rival);
    /// The wins and losses against a rival, in a sentence.
    static QString of(const RivalRecord& record);
};

} // namespace rightwell
