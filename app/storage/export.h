#pragma once

#include "storage/database.h"

#include <iosfwd>

namespace rightwell {

/// Named values in a fixed order: one object of JSON, or one row of CSV.
using Fields = std::vector<std::pair<const char*, QVariant>>;

/// What is known of a game that is not stored.
Fields fieldsOf(const GameRecord& record);

enum class TableFormat : std::uint8_t { Csv, Json };

/// Writes rows as they come, as CSV that a spreadsheet opens safely or as a JSON array.
class TableWriter {
public:
    /// `example` gives the column names, which even an empty CSV has.
    TableWriter(std::ostream& out, TableFormat format, const Fields& example);
    void write(const Fields& row);
    void finish();

private:
    std::ostream& m_out;
    TableFormat m_format;
    bool m_first = true;
};

/// The whole history, oldest game first.
void exportTable(const Database& database, TableFormat format, std::ostream& out);

/// A stored game as a file: its replay with its date and outcome, or an `.ngf` of it alone.
struct ExportedGame {
    QString name;
    QByteArray bytes;
};
ExportedGame exportGame(const GameRecord& record);

} // namespace rightwell
