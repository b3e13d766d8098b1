#include "storage/import.h"

#include "review/recording_playback.h"
#include "storage/files.h"
#include "storage/gzip.h"
#include "storage/recorded_games.h"
#include "text/words.h"

#include <QDateTime>
#include <QDirIterator>
#include <QStringConverter>

namespace rightwell {
namespace {

/// Most letters would pass for the first byte of a frame, but no recording goes far without zeros.
bool isText(const QByteArray& bytes) {
    const QByteArray start = bytes.left(4096);
    return QStringConverter::encodingForData(start).has_value() ||
           start.toLower().replace('\0', "").contains("rightwell-replay") ||
           std::ranges::none_of(start, [](unsigned char byte) { return byte < '\t'; });
}

/// Each file once, and a folder's in order of name. A folder with none stands for itself.
QStringList filesUnder(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        if (QFileInfo(path).isDir()) {
            QDirIterator walk(path, {"*.replay", "*.ngf", "*.replay.gz", "*.ngf.gz"}, QDir::Files,
                              QDirIterator::Subdirectories);
            while (walk.hasNext())
                found << walk.next();
            found.sort();
        }
        files += found.isEmpty() ? QStringList{path} : found;
    }
    files.removeDuplicates();
    return files;
}

void importFile(Database& database, const QString& path, bool mine, ImportReport& report) {
    if (QFileInfo(path).isDir())
        throw BadInput({TRANSLATABLE("Rules", "this folder holds no .replay or .ngf file")});
    ImportReport::File file{path};
    for (GameRecord& record : readGames(path, &report.warnings)) {
        record.entry.mine = mine && record.entry.source != Source::Coach;
        ++(database.add(record).isNew ? file.added : file.alreadyThere);
    }
    report.added += file.added;
    report.alreadyThere += file.alreadyThere;
    report.files << file;
}

} // namespace

std::vector<GameRecord> readGames(const QString& path, QStringList* warnings) {
    const QByteArray bytes = readGameFile(path);
    const Gunzipped content = unpackGameFile(bytes);
    if (content.bytes.isEmpty() && !content.cutOff)
        throw BadInput({TRANSLATABLE("Rules", "the file is empty")});
    const auto fileTime =
        std::max<std::int64_t>(QFileInfo(path).lastModified().toMSecsSinceEpoch(), 0);

    std::vector<Message> remarks;
    std::vector<GameRecord> records = isText(content.bytes)
                                          ? std::vector{recordOf(replayFrom(bytes), fileTime)}
                                          : recordedGames(content, fileTime, remarks);
    for (GameRecord& record : records) {
        record.file.bytes = bytes;
        if (record.entry.source != Source::Coach)
            record.entry.source = Source::Imported;
        if (record.entry.flagged)
            remarks.push_back({TRANSLATABLE("Rules", "the buttons do not give the stated score, so "
                                                     "the game is kept out of bests")});
    }
    if (warnings) {
        for (const Message& remark : remarks)
            *warnings << Words::of(BadInput(remark), path);
    }
    return records;
}

std::shared_ptr<const Playback> playbackOf(const GameFile& file) {
    if (file.format == GameFile::Format::Ngf)
        return playbackOf(recordingIn(file));
    return playbackOf(replayFrom(file.bytes));
}

QString ImportReport::summary() const {
    return QCoreApplication::translate("Import", "%1 added, %2 already there, %3 refused.")
        .arg(Words::number(added), Words::number(alreadyThere), Words::number(refused.size()));
}

ImportReport importPaths(Database& database, const QStringList& paths, bool mine,
                         const ImportProgress& progress) {
    ImportReport report;
    const QStringList files = filesUnder(paths);
    for (int done = 0; done < files.size(); ++done) {
        report.cancelled = progress && !progress(done, int(files.size()));
        if (report.cancelled)
            break;
        try {
            importFile(database, files[done], mine, report);
        } catch (const BadInput& error) {
            report.refused << Words::of(error, files[done]);
        }
    }
    return report;
}

} // namespace rightwell
