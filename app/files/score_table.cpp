#include "files/score_table.h"

#include "setup/message.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rightwell {
namespace {

constexpr int mostTitleRows = 30;
constexpr qsizetype longestTitle = 20'000; ///< With the headings, in characters.
constexpr qsizetype mostColumns = 500;

/// The field that a heading stands for.
QString fieldOf(const QString& heading) {
    static const QHash<QString, QString> fields = [] {
        const QHash<QString, QString> headings{
            {"datetime", "date day when dateplayed playedat timestamp datum fecha 日付 日時"},
            {"startlevel", "level start lvl startinglevel startlvl levelstart nivel nivelinicial "
                           "レベル 開始レベル"},
            {"score", "finalscore points pts punkte puntos puntuación スコア"},
            {"lines", "linescleared totallines zeilen linien líneas lineas ライン"},
            {"tetrisrate", "trt rate"},
            {"note", "notes comment comments notiz nota notas メモ"},
            {"tags", "tag"}};
        QHash<QString, QString> byHeading;
        for (auto field = headings.begin(); field != headings.end(); ++field) {
            for (const QString& other : field->split(' '))
                byHeading[other] = field.key();
        }
        return byHeading;
    }();
    QString plain = heading.toLower();
    plain.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return fields.value(plain, plain);
}

/// Reads the rows of a table as spreadsheets write them. A cell in quotes can hold anything.
class TableReader {
public:
    TableReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    /// Of the latest row.
    int line() const { return m_rowLine; }
    QString asWritten() const {
        return m_text.mid(m_rowStart, m_at - m_rowStart).trimmed().toString();
    }

    QStringList row() {
        m_rowStart = m_at;
        m_rowLine = m_line;
        QStringList cells{cell()};
        while (takes(m_separator)) {
            if (cells.size() == mostColumns)
                throw BadInput({TRANSLATABLE("Rules", "there are more than %1 columns"),
                                {std::int64_t{mostColumns}}},
                               {}, m_rowLine);
            cells << cell();
        }
        takes('\r');
        takes('\n');
        ++m_line;
        return cells;
    }

private:
    bool takes(QChar wanted) {
        const bool found = !atEnd() && m_text[m_at] == wanted;
        m_at += int(found);
        return found;
    }

    QString quoted() {
        QString cell;
        for (;;) {
            const qsizetype end = m_text.indexOf('"', m_at);
            if (end < 0)
                throw BadInput({TRANSLATABLE("Rules", "a quotation mark is never closed")}, {},
                               m_line);
            cell += m_text.mid(m_at, end - m_at);
            m_at = end + 1;
            if (!takes('"'))
                break;
            cell += '"';
        }
        m_line += int(cell.count('\n'));
        return cell;
    }

    QString cell() {
        while (takes(' ')) {
        }
        QString cell = takes('"') ? quoted() : QString();
        const qsizetype start = m_at;
        while (!atEnd() && m_text[m_at] != m_separator && m_text[m_at] != '\n' &&
               m_text[m_at] != '\r')
            ++m_at;
        cell += m_text.mid(start, m_at - start).trimmed();
        // Our exports put an apostrophe before what a spreadsheet would run as a formula.
        static const QRegularExpression guarded(R"(^'(\s*[=+\-@]|[\t\r\n]))");
        return cell.startsWith('\'') && cell.contains(guarded) ? cell.mid(1) : cell;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_rowStart = 0;
    int m_line = 1;
    int m_rowLine = 1;
};

struct Headings {
    QStringList fields;
    QChar separator;
    int row = 0;
};

/// The widest row near the top that has a heading for the score. Rows above it are a title.
std::optional<Headings> headingsOf(QStringView text) {
    std::optional<Headings> found;
    qsizetype widest = 0;
    for (const char separator : {'\t', ';', ','}) {
        TableReader reader(text.left(longestTitle), QLatin1Char(separator));
        try {
            for (int row = 0; row < mostTitleRows && !reader.atEnd(); ++row) {
                QStringList fields = reader.row();
                std::ranges::transform(fields, fields.begin(), fieldOf);
                const qsizetype width = fields.size() - fields.count(QString());
                if (fields.contains("score") && width > widest) {
                    found = {fields, QLatin1Char(separator), row};
                    widest = width;
                }
            }
        } catch (const BadInput&) {
            continue; // if this is the right separator, reading the rows will say what is wrong
        }
    }
    return found;
}

void keep(std::vector<ScoreRow>& rows, ScoreRow row) {
    if (rows.size() == mostScoreRows)
        throw BadInput({TRANSLATABLE("Rules", "the list is too long: the limit is %1 games"),
                        {mostScoreRows}});
    rows.push_back(std::move(row));
}

std::vector<ScoreRow> rowsOfTable(QStringView text, const Headings& headings) {
    TableReader reader(text, headings.separator);
    for (int row = 0; row <= headings.row; ++row)
        reader.row();
    const QStringList& fields = headings.fields;
    const qsizetype scoreColumn = fields.indexOf("score");
    std::vector<ScoreRow> rows;
    while (!reader.atEnd()) {
        const QStringList cells = reader.row();
        // Pages that are pasted one after another repeat their headings.
        if (cells.value(scoreColumn).isEmpty() || fieldOf(cells[scoreColumn]) == "score")
            continue;
        if (!cells.mid(fields.size()).join(QString()).isEmpty())
            throw BadInput(
                {TRANSLATABLE("Rules", "this row has more cells than there are headings. A number "
                                       "with a comma in it needs quotation marks")},
                {}, reader.line());
        ScoreRow row{{}, reader.asWritten(), reader.line()};
        // Backwards, so that the first of two like columns counts.
        for (qsizetype column = std::min(fields.size(), cells.size()) - 1; column >= 0; --column) {
            if (!cells[column].isEmpty())
                row.cells[fields[column]] = cells[column];
        }
        keep(rows, std::move(row));
    }
    return rows;
}

std::vector<ScoreRow> rowsOfJson(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull())
        throw BadInput({TRANSLATABLE("Rules", "the JSON cannot be read: %1"),
                        {error.errorString().toStdString()}},
                       {}, int(json.left(error.offset).count('\n')) + 1);
    const QJsonArray games = document.isArray() ? document.array() : QJsonArray{document.object()};
    std::vector<ScoreRow> rows;
    for (const auto& value : games) {
        const QJsonObject game = value.toObject();
        ScoreRow row;
        for (auto field = game.begin(); field != game.end(); ++field) {
            if (const QString text = field.value().toVariant().toString();
                !field.value().isNull() && !text.isEmpty())
                row.cells[fieldOf(field.key())] = text;
        }
        if (!row.cells.contains("score"))
            throw BadInput({TRANSLATABLE("Rules", "game %1 has no score"), {std::ssize(rows) + 1}});
        // Not the whole object: NestrisChamps puts details of the account in it.
        row.asWritten = row.cell("datetime") + ' ' + row.cell("score");
        keep(rows, std::move(row));
    }
    return rows;
}

} // namespace

std::optional<std::vector<ScoreRow>> scoreRowsIn(const QString& text) {
    static const QRegularExpression json(R"(^\s*(\{|\[\s*[{\]]))");
    if (text.left(longestTitle).contains(json))
        return rowsOfJson(text.toUtf8());
    const std::optional<Headings> headings = headingsOf(text);
    return headings ? std::optional(rowsOfTable(text, *headings)) : std::nullopt;
}

} // namespace rightwell
