#include "storage/edit_file.h"

#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rightwell {

QByteArray writeEdits(const std::vector<Entry>& entries) {
    QJsonArray edits;
    for (const Entry& entry : entries)
        edits.append(QJsonObject{{"fingerprint", toQString(entry.fingerprint)},
                                 {"started_at", qint64{entry.startedAt}},
                                 {"ended_at", qint64{entry.endedAt}},
                                 {"date_approximate", entry.dateApproximate},
                                 {"mine", entry.mine},
                                 {"pal", entry.drill->region == nes::Region::Pal},
                                 {"note", toQString(entry.note)},
                                 {"tags", toQString(entry.tags)}});
    return QJsonDocument(edits).toJson();
}

bool applyEdits(Database& database, const QByteArray& file) {
    const QJsonDocument edits = QJsonDocument::fromJson(file);
    if (!edits.isArray())
        throw BadInput({TRANSLATABLE("Rules", "the notes in this file cannot be read")});
    bool hasAll = true;
    for (const QJsonValue edit : edits.array()) {
        const auto id = database.idOf(edit["fingerprint"].toString().toStdString());
        hasAll = hasAll && id;
        if (!id)
            continue;
        LoggedGame entry = database.loggedGame(*id);
        entry.startedAt = edit["started_at"].toInteger(entry.startedAt);
        entry.endedAt = edit["ended_at"].toInteger(entry.endedAt);
        entry.dateApproximate = edit["date_approximate"].toBool();
        entry.mine = edit["mine"].toBool();
        entry.note = edit["note"].toString().toStdString();
        entry.tags = edit["tags"].toString().toStdString();
        if (const auto region = edit["pal"].toBool() ? nes::Region::Pal : nes::Region::Ntsc;
            region != entry.drill->region)
            entry.setRegion(region);
        database.editEntry(entry);
    }
    return hasAll;
}

} // namespace rightwell
