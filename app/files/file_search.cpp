#include "files/file_search.h"

#include "files/decoded_text.h"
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
        else if (!DecodedText(walk->path().c_str()).isSound && QDir::match(gameFilePatterns, name))
            files << QString::fromStdString(walk->path().native());
    }
#endif
    files.sort();
    return files;
}

} // namespace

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

} // namespace rightwell
