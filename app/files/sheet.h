#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace rightwell {

/// The cells of a spreadsheet, a text table or a JSON array, held compactly. Empty rows are left
/// out.
class Sheet {
public:
    static constexpr int mostGames = 200'000;
    static constexpr int mostColumns = 500;

    /// `line` is where it stands in its file, from 1. `asWritten` is the row as a text file has it.
    void beginRow(int line, QStringView asWritten = {});
    /// Cells are given from left to right. Throws BadInput past the limits.
    void setCell(int column, QStringView text);

    int rows() const { return int(m_rows.size()); }
    int width(int row) const;
    int line(int row) const { return m_rows[row].line; }
    /// Empty past the row's end, and for a negative column.
    QString cell(int row, int column) const;
    bool isEmpty(int row, int column) const { return bytesOf(row, column).isEmpty(); }
    std::size_t hashAsWritten(int row) const { return m_rows[row].hash; }

    QString name;           ///< In its workbook.
    bool isJson = false;    ///< Its "lines" are then the numbers of its games.
    bool hasCommas = false; ///< Between its cells.

private:
    struct Row {
        int line = 0;
        std::uint32_t firstCell = 0;
        std::size_t hash = 0;
    };
    QByteArrayView bytesOf(int row, int column) const;

    QByteArray m_text;
    std::vector<std::uint32_t> m_cellEnds;
    std::vector<Row> m_rows;
    std::optional<Row> m_begun; ///< Until it has a cell.
};

/// Shared, so that a list can be read again with other choices at no cost.
using Sheets = std::vector<std::shared_ptr<const Sheet>>;

} // namespace rightwell
