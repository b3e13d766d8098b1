#pragma once

#include "logbook/qualifier.h"
#include "text/report.h"

namespace rightwell {

/// A qualifier's terms and result as the player reads them.
class QualifierWords {
    Q_DECLARE_TR_FUNCTIONS(QualifierWords)

public:
    /// What it is ranked by, in a sentence or two.
    static QString rulesOf(const QualifierTerms& terms);
    /// The figures that it is ranked by, the deciding one first.
    static QList<Report::Line> linesOf(const QualifierTerms& terms, const QualifierResult& result);
    /// The same in one line.
    static QString of(const QualifierTerms& terms, const QualifierResult& result);
};

} // namespace rightwell
