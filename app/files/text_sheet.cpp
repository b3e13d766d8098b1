#include "files/text_sheet.h"

#include "files/score_fields.h"
#include "setup/message.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rightwell {
namespace {

/// Reads the rows of a table as spreadsheets write them. A cell in quotes can hold anything.
class TableReader {
public:
    TableReader(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    /// Of the latest row.
    int line() const { return m_rowLine; }
    QStringView asWritten() const { return m_text.mid(m_rowStart, m_at - m_rowStart).trimmed(); }

    QStringList row() {
        m_rowStart = m_at;
        m_rowLine = m_line;
        QStringList cells{cell()};
        while (takes(m_separator)) {
            // A spreadsheet can write empty cells up to its very edge.
            if (QString next = cell(); cells.size() <= Sheet::mostColumns)
                cells << next;
            else if (!next.isEmpty())
                cells.last() = next;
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

/// The separator that gives the widest row of headings near the top, or else the most cells.
QChar separatorOf(QStringView text) {
    constexpr qsizetype charactersTried = 20'000;
    const auto merit = [text](char separator) {
        std::pair<qsizetype, qsizetype> headingsAndCells;
        try {
            for (TableReader reader(text.left(charactersTried), QLatin1Char(separator));
                 !reader.atEnd();) {
                const QStringList cells = reader.row();
                const qsizetype width = cells.size() - cells.count(QString());
                if (std::ranges::any_of(cells, isScoreHeading))
                    headingsAndCells.first = std::max(headingsAndCells.first, width);
                headingsAndCells.second += width;
            }
        } catch (const BadInput&) {
            // If this is the right separator, reading the rows will say what is wrong.
        }
        return headingsAndCells;
    };
    return QLatin1Char(std::ranges::max(std::array{'\t', ';', ','}, {}, merit));
}

void readTable(const QString& text, Sheet& sheet) {
    const QChar separator = separatorOf(text);
    sheet.hasCommas = separator == ',';
    for (TableReader reader(text, separator); !reader.atEnd();) {
        const QStringList cells = reader.row();
        sheet.beginRow(reader.line(), reader.asWritten());
        for (int column = 0; column < cells.size(); ++column)
            sheet.setCell(column, cells[column]);
    }
}

QJsonArray gamesOfJson(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull())
        throw BadInput({TRANSLATABLE("Rules", "the JSON cannot be read: %1"),
                        {error.errorString().toStdString()}},
                       {}, int(json.left(error.offset).count('\n')) + 1);
    QJsonArray games;
    for (const auto& value :
         document.isArray() ? document.array() : QJsonArray{document.object()}) {
        // NestrisChamps gives its games a page at a time.
        const QJsonValue page = value.toObject().value("scores");
        for (const auto& game : page.isArray() ? page.toArray() : QJsonArray{value})
            games.append(game);
    }
    return games;
}

void readJson(const QString& text, Sheet& sheet) {
    const QJsonArray games = gamesOfJson(text.toUtf8());
    QStringList keys;
    QSet<QString> known;
    sheet.isJson = true;
    sheet.beginRow(0);
    for (const auto& game : games) {
        for (const QString& key : game.toObject().keys()) {
            if (key.isEmpty() || known.contains(key))
                continue;
            sheet.setCell(int(keys.size()), key);
            keys << key;
            known << key;
        }
    }
    for (int number = 1; const auto& value : games) {
        const QJsonObject game = value.toObject();
        const auto cell = [&game](const QString& key) {
            return game.value(key).isNull() ? QString() : game.value(key).toVariant().toString();
        };
        sheet.beginRow(number++, QString(cell("datetime") + ' ' + cell("score")));
        for (int column = 0; column < keys.size(); ++column)
            sheet.setCell(column, cell(keys[column]));
    }
}

} // namespace

std::shared_ptr<const Sheet> sheetOfText(const QString& text) {
    static const QRegularExpression json(R"(^\s*(\{|\[\s*[{\]]))");
    const auto sheet = std::make_shared<Sheet>();
    (text.left(1000).contains(json) ? readJson : readTable)(text, *sheet);
    return sheet;
}

} // namespace rightwell
