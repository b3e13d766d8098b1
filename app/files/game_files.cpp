#include "files/game_files.h"

#include "files/files.h"
#include "files/recorded_games.h"
#include "files/score_log.h"
#include "playback/recording_playback.h"
#include "text/words.h"

#include <QDateTime>
#include <QFileInfo>

namespace rightwell {
namespace {

/// Zeros are skipped, so that UTF-16 without its mark gets the message that names that cause.
bool hasReplaySignature(const QByteArray& bytes) {
    return bytes.toLower().replace('\0', "").contains("rightwell-replay");
}

/// Most letters would pass for the first byte of a frame, but no recording goes far without zeros.
bool isText(const QByteArray& bytes) {
    const QByteArray start = bytes.left(4096);
    return hasReplaySignature(start) ||
           std::ranges::none_of(start, [](unsigned char byte) { return byte < '\t'; });
}

} // namespace

std::vector<GameRecord> scoresIn(const QString& text, std::int64_t time, nes::Region region,
                                 std::vector<Message>& remarks) {
    if (auto games = loggedGamesIn(text, time, region, remarks))
        return std::move(*games);
    throw BadInput(
        {TRANSLATABLE("Rules", "not a replay, a recording or a list of scores. A replay begins "
                               "\"rightwell-replay 1\", and a list has a column headed \"Score\"")},
        {}, 1);
}

void requireReplay(const GameFile& file) {
    if (file.format == GameFile::Format::Score)
        throw BadInput(
            {TRANSLATABLE("Rules", "it comes from a list of scores, and has no replay")});
}

std::vector<GameRecord> readGames(const QString& path, QStringList* warnings, nes::Region region) {
    const QByteArray bytes = readGameFile(path);
    const Gunzipped content = unpackGameFile(bytes);
    if (content.bytes.isEmpty() && !content.cutOff)
        throw BadInput({TRANSLATABLE("Rules", "the file is empty")});
    const auto fileTime =
        std::max<std::int64_t>(QFileInfo(path).lastModified().toMSecsSinceEpoch(), 0);

    const QByteArray decoded = asUtf8(content.bytes);
    const bool text = isText(decoded);
    const bool isList = text && !content.cutOff && !hasReplaySignature(decoded);

    std::vector<Message> remarks;
    std::vector<GameRecord> records =
        isList ? scoresIn(QString::fromUtf8(decoded), fileTime, region, remarks)
        : text ? std::vector{recordOf(replayFrom(bytes), fileTime)}
               : recordedGames(content, {fileTime, startTimeInPath(path), region}, remarks);
    for (GameRecord& record : records) {
        if (isList)
            break;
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

GameRecord describeAgain(const GameFile& file, const Entry& stored) {
    requireReplay(file);
    GameRecord record = file.format == GameFile::Format::Ngf
                            ? recordedGame({file.format, file.bytes, file.part,
                                            stored.drill->region.value_or(nes::Region::Ntsc)})
                            : recordOf(replayFrom(file.bytes));
    record.file.bytes = file.bytes;
    Entry& entry = record.entry;
    entry.id = stored.id;
    entry.startedAt = stored.startedAt;
    // A game that was played here can have lasted longer than its frames.
    entry.endedAt = std::max(stored.endedAt, stored.startedAt + record.figures.duration);
    entry.dateApproximate = stored.dateApproximate;
    entry.source = stored.source;
    entry.mine = stored.mine;
    entry.note = stored.note;
    entry.tags = stored.tags;
    return record;
}

std::shared_ptr<const Playback> playbackOf(const GameFile& file) {
    requireReplay(file);
    if (file.format == GameFile::Format::Ngf)
        return playbackOf(recordingIn(file));
    return playbackOf(replayFrom(file.bytes));
}

} // namespace rightwell
