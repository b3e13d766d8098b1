#include "storage/export.h"

#include "setup/game_options.h"
#include "storage/columns.h"
#include "storage/recorded_games.h"
#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <ostream>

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

void exportTable(const Database& database, TableFormat format, std::ostream& out) {
    const Contents contents = database.contents();
    TableWriter writer(out, format, storedFieldsOf({}, {}));
    for (const LoggedGame& game : contents.logbook.games())
        writer.write(storedFieldsOf(database.record(game.id, /*withFile=*/false), game));
    writer.finish();
}

ExportedGame exportGame(const GameRecord& record) {
    // The time keeps the files in order, and the id keeps their names apart.
    const QString time =
        toQString(spellDate(record.entry.startedAt)).left(19).remove(':').replace('T', '-');
    const QString stem =
        time + '-' + QString::number(record.entry.id) + '-' + QString::number(record.figures.score);
    if (record.file.format == GameFile::Format::Ngf)
        return {stem + ".ngf", recordingAlone(record.file)};
    const Replay replay =
        withNotes(replayFrom(record.file.bytes), record.entry, record.figures.score);
    return {stem + ".replay", QByteArray::fromStdString(writeReplay(replay))};
}

} // namespace rightwell
