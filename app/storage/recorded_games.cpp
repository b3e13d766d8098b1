#include "storage/recorded_games.h"

#include "drills/identity.h"
#include "recording/ngf_file.h"

#include <QCryptographicHash>

namespace rightwell {
namespace {

ngf::File gamesAmong(const QByteArray& unpacked) {
    return ngf::split({unpacked.constData(), std::size_t(unpacked.size())});
}

const ngf::Part& partOf(const ngf::File& games, int part) {
    if (part < 0 || part >= std::ssize(games.parts))
        throw BadInput({TRANSLATABLE("Rules", "the recording has no game %1"), {part + 1}});
    return games.parts[part];
}

QByteArray copyOf(const ngf::Part& part) {
    return {part.bytes.data(), qsizetype(part.bytes.size())};
}

GameRecord recordOfPart(const ngf::Part& part, std::int64_t startedAt, bool cutOff) {
    const Recording recording = recordingOf(ngf::framesOf(part));
    const Setup setup = recording.setup();
    GameRecord record;
    record.figures = recording.figures();
    record.fingerprint = QCryptographicHash::hash(copyOf(part), QCryptographicHash::Sha256).toHex();
    record.file.format = GameFile::Format::Ngf;

    Entry& entry = record.entry;
    entry.startedAt = startedAt;
    entry.endedAt = startedAt + record.figures.duration;
    entry.dateApproximate = true;
    entry.drill = "console";
    entry.drillKey = drillKey(setup);
    entry.fullGame = isFullGame(setup);
    entry.doubtful = recording.doubtful;
    if (!recording.toppedOut)
        entry.outcome = cutOff ? Outcome::Interrupted : Outcome::Abandoned;
    return record;
}

} // namespace

std::vector<GameRecord> recordedGames(const Gunzipped& content, std::int64_t fileTime,
                                      std::vector<Message>& remarks) {
    const ngf::File file = gamesAmong(content.bytes);
    const bool cutOff = file.cutOff || content.cutOff;
    if (cutOff)
        remarks.push_back(
            {TRANSLATABLE("Rules", "the file is cut off; its whole frames were read")});
    const std::int64_t firstStart =
        std::max<std::int64_t>(fileTime - file.parts.back().startsAfter, 0);
    std::vector<GameRecord> records;
    for (const ngf::Part& part : file.parts) {
        GameRecord record = recordOfPart(part, firstStart + part.startsAfter,
                                         cutOff && &part == &file.parts.back());
        record.file.part = int(records.size());
        if (record.entry.doubtful)
            remarks.push_back({TRANSLATABLE("Rules", "the line count of game %1 jumps, so the game "
                                                     "is kept out of bests"),
                               {record.file.part + 1}});
        records.push_back(std::move(record));
    }
    return records;
}

Recording recordingIn(const GameFile& file) {
    const QByteArray unpacked = unpackGameFile(file.bytes).bytes;
    const ngf::File games = gamesAmong(unpacked);
    return recordingOf(ngf::framesOf(partOf(games, file.part)));
}

QByteArray recordingAlone(const GameFile& file) {
    const QByteArray unpacked = unpackGameFile(file.bytes).bytes;
    const ngf::File games = gamesAmong(unpacked);
    return games.parts.size() == 1 ? file.bytes : gzip(copyOf(partOf(games, file.part)));
}

} // namespace rightwell
