#include "cli/commands.h"

#include "storage/export.h"
#include "storage/files.h"
#include "storage/folders.h"
#include "storage/import.h"
#include "storage/spool.h"
#include "storage/storage_error.h"
#include "text/start_up.h"
#include "text/words.h"

#include <QDir>
#include <QElapsedTimer>

#include <iostream>

namespace rightwell {
namespace {

bool historyExists(const QString& path) {
    return QFileInfo::exists(path) || Spool::holdsGames(path);
}

/// Opens a history, with the games that a crash or a full disk left waiting.
std::unique_ptr<Database> openHistory(const QString& path) {
    auto database = std::make_unique<Database>(path);
    try {
        for (const QString& problem : Spool::recover(*database))
            tell(problem);
    } catch (const StorageError& error) {
        tell(error.message()); // what is stored can still be read
    }
    return database;
}

} // namespace

int Commands::importGames(const Arguments& arguments) {
    const QStringList paths = operands(arguments, 1, std::numeric_limits<int>::max());
    const auto database = openHistory(historyPath(arguments.value("db")));
    QElapsedTimer sinceTold;
    const auto progress = [&sinceTold](int done, int total) {
        if (!sinceTold.isValid() || sinceTold.hasExpired(1000)) {
            tell(tr("Reading file %1 of %2").arg(done + 1).arg(total));
            sinceTold.start();
        }
        return true;
    };
    const ImportReport report = importPaths(*database, paths, arguments.isSet("mine"), progress);

    for (const QString& message : report.warnings + report.refused)
        tell(message);
    for (const ImportReport::File& file : report.files) {
        const QString counts =
            tr("%1 added, %2 already there").arg(file.added).arg(file.alreadyThere);
        const QString single = file.added > 0 ? tr("added") : tr("already there");
        const bool several = file.added + file.alreadyThere > 1;
        std::cout << (file.path + ": " + (several ? counts : single)).toStdString() << '\n';
    }
    std::cout << report.summary().toStdString() << '\n';
    return report.refused.isEmpty() ? 0 : exitBadData;
}

int Commands::backUp(const Arguments& arguments) {
    const QString copy = operands(arguments, 1, 1).first();
    const QString path = historyPath(arguments.value("db"));
    if (!historyExists(path))
        throw StorageError(tr("There is no history at %1 yet.").arg(path));
    // SQLite gives some relative names, such as ":memory:", a meaning of their own.
    openHistory(path)->connection().copyTo(QFileInfo(copy).absoluteFilePath());
    tell(tr("The history was copied to %1.").arg(copy));
    return 0;
}

int Commands::exportGames(const Arguments& arguments) {
    operands(arguments, 0, 0);
    const QString format = arguments.value("format").toLower();
    if (format != "csv" && format != "json" && format != "replay")
        throw UsageError(tr("--format must be csv, json or replay."));
    if (arguments.isSet("out") != (format == "replay"))
        throw UsageError(tr("--format replay and --out go together."));

    const QString path = historyPath(arguments.value("db"));
    if (!historyExists(path))
        tell(tr("There is no history at %1 yet.").arg(path));
    const auto database =
        historyExists(path) ? openHistory(path) : std::make_unique<Database>(":memory:");
    if (format != "replay") {
        exportTable(*database, format == "csv" ? TableFormat::Csv : TableFormat::Json, std::cout);
        return 0;
    }

    const QDir folder(arguments.value("out"));
    QDir().mkpath(folder.absolutePath());
    const Contents contents = database->contents();
    int written = 0;
    for (const LoggedGame& game : contents.logbook.games()) {
        try {
            const ExportedGame exported = exportGame(database->record(game.id));
            writeFile(folder.filePath(exported.name), exported.bytes);
            // An .ngf holds no date, and takes its file's when it is imported.
            setFileTime(folder.filePath(exported.name), game.startedAt);
            ++written;
        } catch (const BadInput& error) {
            tell(Words::of(error, tr("game %1").arg(game.id)));
        }
    }
    tell(tr("%n game(s) written to %1.", nullptr, written).arg(folder.path()));
    return written == std::ssize(contents.logbook.games()) ? 0 : exitBadData;
}

} // namespace rightwell
