#include "storage/export.h"

#include "files/files.h"
#include "files/recorded_games.h"
#include "setup/game_options.h"
#include "storage/columns.h"
#include "text/words.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <filesystem>
#include <fstream>

namespace rightwell {
namespace {

/// Few enough that a query holds the history's lock for some milliseconds only.
constexpr std::size_t gamesReadAtATime = 250;

void addGameFields(Fields& fields, const Entry& entry, const Figures& figures) {
    fields.insert(
        fields.end(),
        {{"game", toVariant(nameOf(entry.drill->rules))},
         {"region", entry.drill->region ? toVariant(entry.drill->regionName()) : QVariant()},
         {"drill", toVariant(entry.drill->kindName)},
         {"outcome", toVariant(entry.outcome)},
         {"full_game", entry.drill->fullGame}});
    // A list of scores leaves most counts open, and a count that is not known is not 0.
    const bool lacksCounts = !entry.hasReplay() && figures.pieces == 0;
    forEachFigure(figures, [&](const char* name, const auto& value) {
        const QVariant cell = toVariant(value);
        const std::string_view field = name;
        const bool isKnown = !lacksCounts || cell != 0 || field == "score" ||
                             field.starts_with("start_") || field == "end_level" ||
                             (field == "num_droughts" && figures.maxDrought > 0);
        fields.emplace_back(name, isKnown ? cell : QVariant());
    });
    fields.emplace_back("doubtful", entry.doubtful);
    fields.emplace_back("flagged", entry.flagged);
    fields.emplace_back("profile", entry.profile > 0 ? QVariant(entry.profile) : QVariant());
}

Fields storedFieldsOf(const GameRow& game, int session) {
    const Entry& entry = game.entry;
    Fields fields{{"id", toVariant(entry.id)},
                  {"datetime", toVariant(spellDate(entry.startedAt))},
                  {"session", session}};
    addGameFields(fields, entry, game.figures);
    fields.insert(
        fields.end(),
        {{"source", toVariant(entry.source)},
         {"mine", entry.mine},
         {"date_approximate", entry.dateApproximate},
         {"qualifier", entry.qualifier ? toVariant(spellDate(*entry.qualifier)) : QVariant()},
         {"drill_name", toVariant(entry.drill->name)},
         {"tags", toVariant(entry.tags)},
         {"note", toVariant(entry.note)},
         {"accuracy_before", toVariant(game.grades.accuracyBefore)},
         {"accuracy_after", toVariant(game.grades.accuracyAfter)},
         {"cause", game.grades.cause == Cause::None ? QVariant() : toVariant(game.grades.cause)},
         {"drill_key", toVariant(entry.drill->key)},
         {"habit", game.grades.habit == Habit::None ? QVariant() : toVariant(game.grades.habit)}});
    return fields;
}

QByteArray jsonOf(const QVariant& value) {
    if (!value.isValid())
        return "null";
    if (value.typeId() == QMetaType::LongLong) // most are, and this is far quicker
        return QByteArray::number(value.toLongLong());
    if (value.typeId() == QMetaType::Bool)
        return value.toBool() ? "true" : "false";
    // QJsonObject would sort the fields by name, so only the values go through Qt.
    const QByteArray array =
        QJsonDocument(QJsonArray{QJsonValue::fromVariant(value)}).toJson(QJsonDocument::Compact);
    return array.mid(1, array.size() - 2);
}

QByteArray csvOf(const QVariant& value) {
    if (!value.isValid())
        return {};
    if (value.typeId() != QMetaType::QString)
        return jsonOf(value);
    QString text = value.toString();
    // A spreadsheet would run these as formulas; the apostrophe keeps them text.
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r\n]))");
    if (text.contains(formula))
        text.prepend('\'');
    static const QRegularExpression special(R"([",;\t\r\n])");
    if (text.contains(special))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

void exportFile(const GameRecord& record, const QString& path, RecordingSplitter& recordings) {
    if (record.file.format == GameFile::Format::Ngf) {
        writeFile(path, recordings.gameAlone(record.file).bytes);
    } else {
        const Replay replay =
            withNotes(replayFrom(record.file.bytes), record.entry, record.figures.score);
        writeFile(path, QByteArray::fromStdString(writeReplay(replay)));
    }
    // An .ngf holds no date, and takes its file's when it is imported.
    setFileTime(path, record.entry.startedAt);
}

} // namespace

Fields fieldsOf(const GameRecord& record) {
    Fields fields;
    addGameFields(fields, record.entry, record.figures);
    return fields;
}

TableWriter::TableWriter(std::ostream& out, TableFormat format, const Fields& example)
    : m_out(out), m_format(format) {
    QByteArrayList names;
    for (const auto& field : example)
        names << field.first;
    m_out << (format == TableFormat::Csv ? names.join(',').toStdString() + "\r\n" : "[");
}

void TableWriter::write(const Fields& row) {
    const bool csv = m_format == TableFormat::Csv;
    QByteArray line = csv ? "" : m_first ? "\n  {" : ",\n  {";
    const char* separator = "";
    for (const auto& field : row) {
        line.append(std::exchange(separator, csv ? "," : ", "));
        if (csv)
            line.append(csvOf(field.second));
        else
            line.append('"').append(field.first).append("\": ").append(jsonOf(field.second));
    }
    line.append(csv ? "\r\n" : "}");
    m_out.write(line.constData(), line.size());
    m_first = false;
}

void TableWriter::finish() {
    if (m_format == TableFormat::Json)
        m_out << (m_first ? "]\n" : "\n]\n");
}

bool exportTable(const Database& database, TableFormat format, std::ostream& out,
                 const Progress& progress) {
    const std::vector<std::int64_t> ids = database.gameIds();
    TableWriter writer(out, format, storedFieldsOf({}, 0));
    SessionNumbers sessions;
    for (std::size_t done = 0; done < ids.size() && out; done += gamesReadAtATime) {
        if (progress && !progress(int(done), int(ids.size())))
            return false;
        const auto batch =
            std::span(ids).subspan(done, std::min(gamesReadAtATime, ids.size() - done));
        // The query has ended before anything is written, so a slow reader holds no lock.
        for (const GameRow& game : database.gameRows(batch))
            writer.write(storedFieldsOf(game, sessions.numberOf(game.entry)));
    }
    writer.finish();
    return true;
}

bool exportTable(const Database& database, TableFormat format, const QString& path,
                 const Progress& progress) {
    struct Cancelled {};
    try {
        return makeFile(path, IfExists::Replace, [&](const QString& temporary) {
            std::ofstream out(std::filesystem::path(temporary.toStdU16String()), std::ios::binary);
            if (format == TableFormat::Csv)
                out << "\xEF\xBB\xBF"; // without it, Excel misreads accented notes
            if (!exportTable(database, format, out, progress))
                throw Cancelled();
            if (!out.flush())
                throw cannotWrite(path, qt_error_string());
        });
    } catch (const Cancelled&) {
        return false;
    }
}

QString fileNameOf(const GameRecord& record) {
    // The time keeps the files in order, and the id keeps their names apart.
    const QString time =
        toQString(spellDate(record.entry.startedAt)).left(19).remove(':').replace('T', '-');
    return time + '-' + QString::number(record.entry.id) + '-' +
           QString::number(record.figures.score) +
           (record.file.format == GameFile::Format::Ngf ? ".ngf" : ".replay");
}

void exportFile(const GameRecord& record, const QString& path) {
    RecordingSplitter recordings;
    exportFile(record, path, recordings);
}

ExportedFiles exportFiles(const Database& database, const QString& folder) {
    QDir().mkpath(folder);
    ExportedFiles exported;
    RecordingSplitter recordings;
    // In the order of storing, which keeps the games of one recording together.
    std::vector<std::int64_t> ids = database.gameIds();
    std::ranges::sort(ids);
    for (const std::int64_t id : ids) {
        try {
            const GameRecord record = database.record(id);
            if (!record.entry.hasReplay())
                continue;
            exportFile(record, QDir(folder).filePath(fileNameOf(record)), recordings);
            ++exported.written;
        } catch (const BadInput& error) {
            exported.problems << Words::of(
                error, QCoreApplication::translate("Export", "game %1").arg(id));
        } catch (const StorageError& error) {
            if (error.kind() != StorageError::Kind::Refused)
                throw;
            exported.problems << error.message();
        }
    }
    return exported;
}

} // namespace rightwell
