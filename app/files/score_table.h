#pragma once

#include "files/sheet.h"

#include <QHash>
#include <QStringList>

namespace rightwell {

/// One table of games on a sheet, and what each of its columns holds.
struct ScoreTable {
    /// The tables of all the sheets, by their headings. With no heading for a score anywhere, it is
    /// one table of columns that are not understood.
    static std::vector<ScoreTable> allIn(const Sheets& sheets);

    /// One for each column; empty for a column that is not read.
    void setFields(QStringList fields);
    const QStringList& fields() const { return m_fields; }
    /// In the sheet; -1 if no column has this field.
    int columnOf(const QString& field) const { return m_columns.value(field, -1); }
    bool has(const QString& field) const { return m_columns.contains(field); }
    QString cell(int row, const QString& field) const { return sheet->cell(row, columnOf(field)); }
    /// Each figure's column, in the order of `forEachFigure`. It is -1 for a missing one, and for
    /// the score, lines and levels, which are read separately.
    const std::vector<int>& figureColumns() const { return m_figureColumns; }
    /// The row's cells that lie in this table.
    QStringList cells(int row) const;
    /// Only our own exports tell drills from full games.
    bool isExport() const { return has(QStringLiteral("full_game")); }
    bool isNestrisChamps() const;

    std::shared_ptr<const Sheet> sheet;
    int firstRow = 0;
    int endRow = 0;
    int firstColumn = 0;
    int headingLine = 0;  ///< 0 if it has no headings.
    QStringList headings; ///< One for each column, even if it has no headings.
    std::optional<int> levelInTitle;

private:
    QStringList m_fields;
    QHash<QString, int> m_columns;
    std::vector<int> m_figureColumns;
};

} // namespace rightwell
