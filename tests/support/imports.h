#pragma once

#include "files/files.h"
#include "storage/import.h"
#include "support/conformance_cases.h"

#include <QDateTime>
#include <QTemporaryDir>

namespace rightwell::testing {

inline QByteArray typedFile(const QString& name) {
    return bytesOf(testFile("fixtures/typed/" + name));
}

/// A history, and one file that is imported into it again and again.
struct Importing {
    ImportReport import(const QByteArray& bytes, const ImportOptions& options = {},
                        const QString& name = "log") {
        writeFile(folder.filePath(name), bytes);
        return importPaths(database, {folder.filePath(name)}, options);
    }
    Logbook logbook() const { return database.contents().logbook; }
    /// "day level score lines" for each game, oldest first.
    QString games() const {
        QStringList lines;
        for (const Logbook all = logbook(); const LoggedGame& game : all.games())
            lines << QString("%1 %2 %3 %4")
                         .arg(QDateTime::fromMSecsSinceEpoch(game.startedAt).toString("MM-dd"))
                         .arg(game.startLevel)
                         .arg(game.score)
                         .arg(game.lines);
        return lines.join(", ");
    }
    void annotate(std::int64_t id, const std::string& note) {
        Entry entry = database.loggedGame(id);
        entry.note = note;
        database.editEntry(entry);
    }

    QTemporaryDir folder;
    Database database{folder.filePath("history.db")};
};

} // namespace rightwell::testing
