#pragma once

#include <QHash>
#include <QString>

#include <optional>
#include <vector>

namespace rightwell {

/// One game of a list of scores.
struct ScoreRow {
    /// By the name of the field in our own exports, without its underscores.
    QHash<QString, QString> cells;
    QString asWritten;
    int line = 0; ///< 0 in JSON.

    QString cell(const char* field) const { return cells.value(QString(field).remove('_')); }
};

inline constexpr int mostScoreRows = 200'000;

/// The rows that have a score, out of JSON or of a table with commas, semicolons or tabs. None if
/// the text is neither. Throws BadInput.
std::optional<std::vector<ScoreRow>> scoreRowsIn(const QString& text);

} // namespace rightwell
