#include "storage/watched_folder.h"

#include "files/file_search.h"
#include "storage/import.h"

#include <QDateTime>
#include <QDirIterator>

namespace rightwell {
namespace {

using namespace std::chrono_literals;

QStringList newFilesIn(const QString& folder, const Database& database) {
    QStringList paths;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (QDirIterator walk(folder, gameFilePatterns, QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext();) {
        const QFileInfo file(walk.next());
        const QVariantList known =
            database.connection().row("SELECT 1 FROM watched_files WHERE path = ? AND size = ?",
                                      {file.filePath(), file.size()});
        if (known.isEmpty() &&
            std::abs(file.lastModified().secsTo(now)) >= WatchedFolder::quietSeconds)
            paths << file.filePath();
    }
    paths.sort();
    return paths;
}

/// Imports the files and records them as seen. Gives the message for the player.
QString importOnce(const QStringList& paths, std::optional<nes::Region> region, Database& database,
                   const Progress& progress) {
    // Sizes are taken first, since a file may grow while it is read.
    QList<qint64> sizes;
    for (const QString& path : paths)
        sizes << QFileInfo(path).size();
    const ImportReport report = importPaths(
        database, paths, {.mine = true, .playersRegion = region, .isWatching = true}, progress);
    database.connection().transaction([&] {
        for (int done = 0; done < report.filesDone; ++done)
            database.connection().row("REPLACE INTO watched_files VALUES (?, ?)",
                                      {paths[done], sizes[done]});
    });
    constexpr int mostShown = 3;
    QStringList lines = report.refused.mid(0, mostShown);
    if (report.added > 0)
        lines.prepend(WatchedFolder::tr("%n game(s) imported from the watched folder.", nullptr,
                                        report.added));
    return lines.join('\n');
}

} // namespace

WatchedFolder::WatchedFolder(History& history, std::function<Watched()> watched)
    : m_history(history), m_watched(std::move(watched)) {
    connect(&m_timer, &QTimer::timeout, this, &WatchedFolder::look);
    // Polling is simpler than a file watcher, and works for subfolders and network drives too.
    m_timer.start(15s);
}

void WatchedFolder::look() {
    const QString folder = m_watched().folder;
    const bool isBusy = m_paused || m_looking.isRunning() || m_history.transfers().isRunning();
    if (folder.isEmpty() || isBusy || !m_history.loaded() ||
        m_history.state() != HistoryState::Usable)
        return;
    const auto import = [this](const QStringList& paths) {
        if (paths.isEmpty() || m_paused)
            return;
        m_history.transfers().start({}, [paths, region = m_watched().region,
                                         path = m_history.path()](const Progress& progress) {
            Database database(path);
            return Transfers::Outcome{importOnce(paths, region, database, progress)};
        });
    };
    m_looking.start(
        [folder, path = m_history.path()](const LatestJob::Cancelled&) {
            return newFilesIn(folder, Database(path, Database::Access::Read));
        },
        import, logFailure);
}

} // namespace rightwell
