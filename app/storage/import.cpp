#include "storage/import.h"

#include "files/game_files.h"
#include "setup/text.h"
#include "storage/logged_games.h"
#include "text/words.h"

#include <QDirIterator>

#include <filesystem>

namespace rightwell {
namespace {

/// The game files under a folder whose paths are not UTF-8. Qt can neither list nor open those.
QStringList misnamedFilesUnder([[maybe_unused]] const QString& folder) {
    QStringList files;
#ifdef Q_OS_UNIX
    namespace fs = std::filesystem;
    std::error_code error;
    for (fs::recursive_directory_iterator walk(QFile::encodeName(folder).toStdString(),
                                               fs::directory_options::skip_permission_denied,
                                               error);
         !error && walk != fs::end(walk); walk.increment(error)) {
        const QString name = QString::fromStdString(walk->path().filename().native());
        if (name.startsWith('.'))
            walk.disable_recursion_pending();
        else if (!text::isUtf8(walk->path().native()) && QDir::match(gameFilePatterns, name))
            files << QString::fromStdString(walk->path().native());
    }
#endif
    files.sort();
    return files;
}

/// Each file once, and a folder's in order of name. A folder with none stands for itself.
/// `refused` gets the files that cannot be opened by their names.
QStringList filesUnder(const QStringList& paths, QStringList& refused) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        QStringList misnamed;
        if (QFileInfo(path).isDir()) {
            misnamed = misnamedFilesUnder(path);
            QDirIterator walk(path, gameFilePatterns, QDir::Files, QDirIterator::Subdirectories);
            while (walk.hasNext())
                found << walk.next();
            found.sort();
        }
        for (const QString& file : misnamed)
            refused << Words::of(
                BadInput({TRANSLATABLE("Rules",
                                       "skipped, because its name or its "
                                       "folder's is not UTF-8: rename it and import it again")}),
                file);
        files += found.isEmpty() && misnamed.isEmpty() ? QStringList{path} : found;
    }
    files.removeDuplicates();
    return files;
}

/// Gives an imported game the owner and region that the player names now. Says whether they
/// differed.
bool correct(Database& database, std::int64_t id, const GameRecord& given,
             const ImportOptions& options) {
    const Entry stored = database.loggedGame(id);
    Entry entry = stored;
    if (options.mine)
        entry.mine = given.entry.mine;
    if (options.region)
        entry.drill = given.entry.drill;
    if (stored.source != (given.entry.hasReplay() ? Source::Imported : Source::Logged) ||
        (entry.mine == stored.mine && entry.drill->region == stored.drill->region))
        return false;
    database.editEntry(entry);
    return true;
}

void addGames(Database& database, std::vector<GameRecord> games, const QString& name,
              const ImportOptions& options, ImportReport& report) {
    ImportReport::File file{name};
    std::set<std::int64_t> taken;
    const auto add = [&](GameRecord& record) {
        Entry& entry = record.entry;
        // A list of scores is nearly always the player's own, and an export says whose each game
        // is.
        entry.mine = entry.mine && options.mine.value_or(!entry.hasReplay()) &&
                     entry.source != Source::Coach;
        const Database::Added added =
            entry.hasReplay() ? database.add(record) : addLogged(database, record, taken);
        ++(added.isNew ? file.added : file.alreadyThere);
        report.repaired += added.repaired ? 1 : 0;
        if (added.isNew && entry.hasReplay())
            replaceLogged(database, added.id);
        else if (!added.isNew && correct(database, added.id, record, options))
            ++report.corrected;
    };
    // Short transactions, so that a game which ends meanwhile does not wait long to be stored.
    constexpr std::size_t gamesAtATime = 200;
    for (std::size_t done = 0; done < games.size(); done += gamesAtATime) {
        database.transaction([&] {
            std::ranges::for_each(
                std::span(games).subspan(done, std::min(gamesAtATime, games.size() - done)), add);
        });
    }
    report.added += file.added;
    report.alreadyThere += file.alreadyThere;
    report.files << file;
}

void importFile(Database& database, const QString& path, const ImportOptions& options,
                ImportReport& report) {
    if (QFileInfo(path).isDir())
        throw BadInput({TRANSLATABLE("Rules", "this folder holds no .replay or .ngf file")});
    // Reading it as a plain file would drop SQLite's locks on it.
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(database.connection().path()))
        throw BadInput({TRANSLATABLE("Rules", "this is the history itself")});
    addGames(database,
             readGames(path, &report.warnings, options.region.value_or(nes::Region::Ntsc)), path,
             options, report);
}

} // namespace

QString ImportReport::summary() const {
    QStringList sentences{
        QCoreApplication::translate("Import", "%1 added, %2 already there, %3 refused.")
            .arg(Words::number(added), Words::number(alreadyThere), Words::number(refused.size()))};
    if (corrected > 0)
        sentences << QCoreApplication::translate(
            "Import", "%n game(s) got another owner or region.", nullptr, corrected);
    if (repaired > 0)
        sentences << QCoreApplication::translate("Import", "%n damaged game(s) repaired.", nullptr,
                                                 repaired);
    return sentences.join(' ');
}

ImportReport importScores(Database& database, const QString& text, const QString& name,
                          std::int64_t now) {
    ImportReport report;
    try {
        std::vector<Message> remarks;
        addGames(database, scoresIn(text, now, nes::Region::Ntsc, remarks), name, {}, report);
        for (const Message& remark : remarks)
            report.warnings << Words::of(BadInput(remark), name);
    } catch (const BadInput& error) {
        report.refused << Words::of(error, name);
    }
    return report;
}

ImportReport importPaths(Database& database, const QStringList& paths, const ImportOptions& options,
                         const Progress& progress) {
    ImportReport report;
    const QStringList files = filesUnder(paths, report.refused);
    for (int done = 0; done < files.size(); ++done) {
        report.cancelled = progress && !progress(done, int(files.size()));
        if (report.cancelled)
            break;
        try {
            importFile(database, files[done], options, report);
        } catch (const BadInput& error) {
            report.refused << Words::of(error, files[done]);
        }
    }
    return report;
}

} // namespace rightwell
