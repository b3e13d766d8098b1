#include "files/played_game.h"

#include "files/recorded_games.h"

namespace rightwell {

QByteArray bytesOf(const PlayedGame& game) {
    const auto* replay = std::get_if<Replay>(&game);
    return QByteArray::fromStdString(replay ? writeReplay(*replay)
                                            : ngf::write(std::get<WatchedGame>(game).frames));
}

QString labelOf(const PlayedGame& game) {
    const auto* watched = std::get_if<WatchedGame>(&game);
    if (!watched)
        return {};
    return QString::number(watched->startedAt) +
           (watched->region == nes::Region::Pal ? "-pal" : "-ntsc");
}

std::optional<GameRecord> recordOfPlayed(const QByteArray& bytes, const QString& label) {
    if (label.isEmpty())
        return recordOf(replayFrom(bytes));
    const RecordingOrigin origin{.startedAt = label.section('-', 0, 0).toLongLong(),
                                 .region =
                                     label.endsWith("-pal") ? nes::Region::Pal : nes::Region::Ntsc};
    try {
        std::vector<Message> remarks;
        GameRecord record = recordedGames(gzip(bytes), {bytes}, origin, remarks).front();
        record.entry.source = Source::Imported;
        return record;
    } catch (const ngf::NoGameYet&) {
        return std::nullopt;
    }
}

std::optional<GameRecord> recordOfPlayed(const PlayedGame& game) {
    const auto* replay = std::get_if<Replay>(&game);
    return replay ? recordOf(*replay) : recordOfPlayed(bytesOf(game), labelOf(game));
}

} // namespace rightwell
