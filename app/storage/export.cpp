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

Fields storedFieldsOf(const GameRecord& record, const LoggedGame& logged) {
    const Entry& entry = record.entry;
    Fields fields{{"id", toVariant(entry.id)},
                  {"datetime", toVariant(spellDate(entry.startedAt))},
                  {"session", logged.session}};
    for (auto& field : fieldsOf(record))
        fields.push_back(std::move(field));
    fields.insert(
        fields.end(),
        {{"source", toVariant(entry.source)},
         {"mine", entry.mine},
         {"date_approximate", entry.dateApproximate},
         {"qualifier", entry.qualifier ? toVariant(spellDate(*entry.qualifier)) : QVariant()},
         {"drill_name", toVariant(entry.drillName)},
         {"tags", toVariant(entry.tags)},
         {"note", toVariant(entry.note)},
         {"accuracy_before", toVariant(logged.accuracyBefore)},
         {"accuracy_after", toVariant(logged.accuracyAfter)}});
    return fields;
}

QByteArray jsonOf(const QVariant& value) {
    if (!value.isValid())
        return "null";
    if (value.typeId() == QMetaType::LongLong) // most are, and this is far quicker
        return QByteArray::number(value.toLongLong());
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
        writeFile(path, recordings.gameAlone(record.file));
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
    const Entry& entry = record.entry;
    Fields fields{{"game", toVariant(entry.game)},
                  {"region", entry.region.empty() ? QVariant() : toVariant(entry.region)},
                  {"drill", toVariant(entry.drill)},
                  {"outcome", toVariant(entry.outcome)},
                  {"full_game", entry.fullGame}};
    forEachFigure(record.figures, [&fields](const char* name, const auto& value) {
        fields.emplace_back(name, toVariant(value));
    });
    fields.emplace_back("doubtful", entry.doubtful);
    fields.emplace_back("flagged", entry.flagged);
    fields.emplace_back("profile", entry.profile > 0 ? QVariant(entry.profile) : QVariant());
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
    QByteArrayList cells;
    for (const auto& field : row)
        cells << (csv ? csvOf(field.second)
                      : '"' + QByteArray(field.first) + "\": " + jsonOf(field.second));
    if (csv)
        m_out << cells.join(',').toStdString() << "\r\n";
    else
        m_out << (m_first ? "\n  {" : ",\n  {") << cells.join(", ").toStdString() << '}';
    m_first = false;
}

void TableWriter::finish() {
    if (m_format == TableFormat::Json)
        m_out << (m_first ? "]\n" : "\n]\n");
}

bool exportTable(const Database& database, TableFormat format, std::ostream& out,
                 const Progress& progress) {
    const std::vector<std::int64_t> ids = database.gameIds();
    TableWriter writer(out, format, storedFieldsOf({}, {}));
    SessionNumbers sessions;
    // One game at a time: little is held in memory, and the history is never locked for long.
    for (int done = 0; done < std::ssize(ids) && out; ++done) {
        if (progress && !progress(done, int(ids.size())))
            return false;
        LoggedGame game = database.loggedGame(ids[done]);
        game.session = sessions.numberOf(game);
        writer.write(storedFieldsOf(database.record(game.id, /*withFile=*/false), game));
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
