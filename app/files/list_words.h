#pragma once

#include "files/score_list.h"

#include <QCoreApplication>

namespace rightwell {

/// How a list of scores was understood, in the player's words.
class ListWords {
    Q_DECLARE_TR_FUNCTIONS(ListWords)

public:
    /// Where a row is: its line, with its sheet if there are several. In JSON, the game's number.
    static QString placeOf(const ScoreList& list, ScoreList::Row row);
    /// What was assumed, and the other rows that it was also assumed for.
    static QString of(const ScoreList& list, const ScoreList::Assumption& assumption);
    static QString fieldName(const QString& field);

    // These two are lines of the form "file:line: remark".

    /// What each table's columns hold, by the names that --columns takes.
    static QStringList columns(const ScoreList& list, const QString& file);
    /// What was assumed, and each row that was left out.
    static QStringList remarks(const ScoreList& list, const QString& file);
};

} // namespace rightwell
