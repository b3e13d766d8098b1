#include "files/list_words.h"

#include "text/words.h"

namespace rightwell {
namespace {

QString placeOnSheet(const ScoreList& list, const Sheet& sheet, int line) {
    if (sheet.isJson)
        return ListWords::tr("game %1").arg(line);
    const bool hasOneSheet = list.tables().front().sheet == list.tables().back().sheet;
    return (hasOneSheet ? QString() : sheet.name + ':') + QString::number(line);
}

} // namespace

QString ListWords::placeOf(const ScoreList& list, ScoreList::Row row) {
    return placeOnSheet(list, *list.tables()[row.table].sheet, list.lineOf(row));
}

QString ListWords::of(const ScoreList& list, const ScoreList::Assumption& assumption) {
    constexpr std::ptrdiff_t mostNamed = 6;
    const std::vector<ScoreList::Row>& rows = assumption.rows;
    QStringList others;
    for (std::ptrdiff_t index = 1; index < std::min(std::ssize(rows), mostNamed); ++index)
        others << placeOf(list, rows[index]);
    if (std::ssize(rows) > mostNamed)
        others << tr("%Ln more", nullptr, int(std::ssize(rows) - mostNamed));
    const QString what = Words::of(assumption.what);
    return others.isEmpty() ? what : tr("%1 (also at %2)").arg(what, others.join(", "));
}

QString ListWords::fieldName(const QString& field) {
    const QHash<QString, QString> names{{"", tr("Not read")},
                                        {"score", tr("Score")},
                                        {"start_level", tr("Start level")},
                                        {"end_level", tr("Level reached")},
                                        {"lines", tr("Lines")},
                                        {"date", tr("Date")},
                                        {"date_day_first", tr("Date, day first")},
                                        {"date_month_first", tr("Date, month first")},
                                        {"time", tr("Time of day")},
                                        {"end_date", tr("When it ended")},
                                        {"game", tr("NES, Game Boy or DX")},
                                        {"region", tr("NTSC or PAL")},
                                        {"player", tr("Player")},
                                        {"note", tr("Note")},
                                        {"tags", tr("Tags")},
                                        {"tetris_rate", tr("Tetris rate")},
                                        {"transition", tr("Transition score")},
                                        {"duration", tr("Duration")}};
    return names.value(field, field);
}

QStringList ListWords::columns(const ScoreList& list, const QString& file) {
    QStringList lines;
    for (const ScoreTable& table : list.tables()) {
        if (table.isExport())
            continue;
        QStringList parts;
        for (int column = 0; column < table.headings.size(); ++column) {
            const QString& heading = table.headings[column];
            const QString& field = table.fields()[column];
            if (!heading.isEmpty() || !field.isEmpty())
                parts << (heading.isEmpty() ? QString::number(column + 1) : heading.simplified()) +
                             " = " + (field.isEmpty() ? "-" : field);
        }
        const QString place = table.headingLine > 0
                                  ? ':' + placeOnSheet(list, *table.sheet, table.headingLine)
                                  : QString();
        if (!parts.isEmpty())
            lines << file + place + ": " + tr("columns: %1").arg(parts.join(", "));
    }
    return lines;
}

QStringList ListWords::remarks(const ScoreList& list, const QString& file) {
    QStringList lines;
    for (const ScoreList::Assumption& assumption : list.assumptions())
        lines << file + ':' + placeOf(list, assumption.rows.front()) + ": " + of(list, assumption);
    const QString leftOut = tr("left out: %1");
    for (const ScoreList::LeftOut& row : list.leftOut())
        lines << file + ':' + placeOf(list, row) + ": " + leftOut.arg(Words::of(row.reason));
    return lines;
}

} // namespace rightwell
