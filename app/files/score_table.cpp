#include "files/score_table.h"

#include "files/score_cells.h"
#include "files/score_dates.h"
#include "files/score_fields.h"
#include "setup/message.h"
#include "statistics/figures.h"

#include <QRegularExpression>

namespace rightwell {
namespace {

QStringList cellsOfRow(const Sheet& sheet, int row, int firstColumn, int count) {
    QStringList cells;
    for (int column = firstColumn; column < firstColumn + count; ++column)
        cells << sheet.cell(row, column);
    return cells;
}

QStringList someCellsOf(const ScoreTable& table, int column) {
    constexpr int enough = 30;
    QStringList found;
    for (int row = table.firstRow; row < table.endRow && found.size() < enough; ++row) {
        if (const QString cell = table.sheet->cell(row, table.firstColumn + column);
            !cells::saysNothing(cell))
            found << cell;
    }
    return found;
}

bool suitsColumn(const QStringList& sample, const QString& heading, const QString& field) {
    const auto count = [&sample](auto suits) { return std::ranges::count_if(sample, suits); };
    const auto suited = count([&field](const QString& cell) { return suitsField(cell, field); });
    if (field == "game")
        return suited > 0;
    // Under "Time", 6:41 may be a duration. Few games last 13 minutes, so values from 13:00 on show
    // that the column holds times of day.
    if (field == "time" && heading.compare("time", Qt::CaseInsensitive) == 0)
        return count([](const QString& cell) { return DateReader::timeOfDay(cell).hour() >= 13; }) *
                   2 >
               sample.size();
    return suited * 2 >= sample.size() && (suited > 0 || field != "time");
}

/// Headings that can mean only one thing choose first, so "Level" gives way to "Start level".
QStringList fieldsFor(const ScoreTable& table) {
    QStringList fields(table.headings.size());
    const auto openness = [](const QStringList& candidates) {
        return candidates.size() == 1 ? 0 : candidates.contains("end_level") ? 2 : 1;
    };
    for (const int turn : {0, 1, 2}) {
        for (int column = 0; column < fields.size(); ++column) {
            const QString& heading = table.headings[column];
            const QStringList candidates = fieldsHeaded(heading);
            if (candidates.isEmpty() || openness(candidates) != turn)
                continue;
            const QStringList sample = turn > 0 ? someCellsOf(table, column) : QStringList();
            const auto chosen = std::ranges::find_if(candidates, [&](const QString& field) {
                return !fields.contains(field) &&
                       (turn == 0 || suitsColumn(sample, heading, field));
            });
            if (chosen != candidates.end())
                fields[column] = *chosen;
        }
    }
    return fields;
}

/// Where each table begins in a row of headings. Tables side by side repeat the score's heading.
QList<int> tableStartsIn(const QStringList& headings) {
    const QString score = *std::ranges::find_if(headings, isScoreHeading);
    QList<int> starts{0};
    for (int column = 1; column < headings.size(); ++column) {
        const QStringList sofar = headings.mid(starts.last(), column - starts.last());
        const bool follows =
            !headings[column].isEmpty() && (headings[column - 1].isEmpty() ||
                                            sofar.contains(headings[column], Qt::CaseInsensitive));
        if (follows && sofar.contains(score, Qt::CaseInsensitive) &&
            headings.mid(column).contains(score, Qt::CaseInsensitive))
            starts << column;
    }
    return starts;
}

std::optional<int> levelAbove(const ScoreTable& table, int headingRow) {
    constexpr int titleRows = 2;
    for (int row = headingRow - 1; row >= std::max(headingRow - titleRows, 0); --row) {
        const QStringList title = table.cells(row);
        if (std::ranges::any_of(title,
                                [](const QString& cell) { return cells::wholeNumber(cell) > 999; }))
            break; // a game of the table above
        if (const auto level = cells::levelInTitle(title.join(' ')))
            return level;
    }
    return cells::levelInTitle(table.sheet->name);
}

/// A heading for the score must come before any large number, since a game's note may be "points".
/// A number after it is allowed, since a summary may stand beside the headings.
bool isHeadingRow(const Sheet& sheet, int row) {
    bool hasScore = false;
    for (int column = 0; column < sheet.width(row); ++column) {
        const QString cell = sheet.cell(row, column);
        if (!cell.isEmpty() && cell.front().isDigit() && !hasScore &&
            cells::wholeNumber(cell) > 999)
            return false;
        hasScore = hasScore || isScoreHeading(cell);
    }
    return hasScore;
}

void addTablesOf(const std::shared_ptr<const Sheet>& sheet, std::vector<ScoreTable>& tables) {
    std::size_t firstOpen = tables.size();
    QStringList openHeadings;
    for (int row = 0; row < (sheet->isJson ? std::min(sheet->rows(), 1) : sheet->rows()); ++row) {
        if (!isHeadingRow(*sheet, row))
            continue;
        const QStringList headings = cellsOfRow(*sheet, row, 0, sheet->width(row));
        // Pages that are pasted one after another repeat their headings.
        if (std::exchange(openHeadings, headings) == headings)
            continue;
        for (; firstOpen < tables.size(); ++firstOpen)
            tables[firstOpen].endRow = row;
        const QList<int> starts = tableStartsIn(headings) << int(headings.size());
        for (int index = 0; index + 1 < starts.size(); ++index) {
            ScoreTable& table = tables.emplace_back();
            table.sheet = sheet;
            table.firstRow = row + 1;
            table.endRow = sheet->rows();
            table.firstColumn = starts[index];
            table.headingLine = sheet->line(row);
            table.headings = headings.mid(starts[index], starts[index + 1] - starts[index]);
            table.levelInTitle = levelAbove(table, row);
        }
        constexpr std::size_t mostTables = 1000;
        if (tables.size() > mostTables)
            throw BadInput({TRANSLATABLE("Rules", "there are more than %1 tables"),
                            {std::int64_t{mostTables}}},
                           {}, sheet->line(row));
    }
}

ScoreTable tableWithoutHeadings(const std::shared_ptr<const Sheet>& sheet) {
    ScoreTable table;
    table.sheet = sheet;
    table.endRow = sheet->rows();
    for (int row = 0; row < sheet->rows(); ++row)
        table.headings.resize(std::max<qsizetype>(table.headings.size(), sheet->width(row)));
    return table;
}

} // namespace

std::vector<ScoreTable> ScoreTable::allIn(const Sheets& sheets) {
    std::vector<ScoreTable> tables;
    for (const auto& sheet : sheets)
        addTablesOf(sheet, tables);
    const auto filled = std::ranges::find_if(sheets, &Sheet::rows);
    if (tables.empty() && filled != sheets.end())
        tables.push_back(tableWithoutHeadings(*filled));
    std::erase_if(tables, [](const ScoreTable& table) { return table.firstRow == table.endRow; });
    for (ScoreTable& table : tables) {
        table.setFields(fieldsFor(table));
        if (table.isNestrisChamps())
            table.setFields(QStringList(table.fields())
                                .replaceInStrings(QRegularExpression("^date$"), "end_date"));
    }
    return tables;
}

void ScoreTable::setFields(QStringList fields) {
    fields.resize(headings.size());
    m_columns.clear();
    for (int column = 0; column < fields.size(); ++column) {
        if (has(fields[column]))
            fields[column].clear();
        if (!fields[column].isEmpty())
            m_columns[fields[column]] = firstColumn + column;
    }
    m_fields = std::move(fields);
    m_figureColumns.clear();
    const Figures figures;
    forEachFigure(figures, [this](const char* name, const auto&) {
        const bool isMain =
            QStringList{"score", "lines", "start_level", "end_level"}.contains(name);
        m_figureColumns.push_back(isMain ? -1 : columnOf(name));
    });
}

QStringList ScoreTable::cells(int row) const {
    return cellsOfRow(*sheet, row, firstColumn, int(headings.size()));
}

bool ScoreTable::isNestrisChamps() const {
    return !isExport() && has("num_droughts") && has("das_avg");
}

} // namespace rightwell
