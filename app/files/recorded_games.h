#pragma once

#include "files/game_record.h"
#include "files/gzip.h"
#include "recording/ngf_file.h"
#include "recording/recording.h"

/// `.ngf` files as the history sees them. Each function throws BadInput.
namespace rightwell {

/// What is known of a recording from outside its frames.
struct RecordingOrigin {
    std::int64_t fileTime = 0;                  ///< Taken for about when the last game began.
    std::optional<std::int64_t> startedAt = {}; ///< When the first game began, if that is known.
    nes::Region region = nes::Region::Ntsc;
};

/// The start time in a path such as a NestrisChamps server gives its recordings. Never throws.
std::optional<std::int64_t> startTimeInPath(const QString& path);

/// A record for each game of the file `bytes`, which unpacks to `content`; at least one. Where
/// there are several, each gets its own frames for a file. `remarks` gets what the player should
/// know.
std::vector<GameRecord> recordedGames(const QByteArray& bytes, const Gunzipped& content,
                                      const RecordingOrigin& origin, std::vector<Message>& remarks);

/// The undated record of a file's game; none if its frames show no play.
std::optional<GameRecord> recordedGame(const GameFile& file);

Recording recordingIn(const GameFile& file);
/// The game's frames, unpacked.
QByteArray framesIn(const GameFile& file);

/// Takes the games of a recording apart. It remembers the latest file, which may hold many.
class RecordingSplitter {
public:
    /// A file of this game alone: the one that it came in, unless that held others too.
    GameFile gameAlone(const GameFile& file);

private:
    QByteArray m_packed;
    QByteArray m_unpacked;
    ngf::File m_games; ///< Points into `m_unpacked`.
};

} // namespace rightwell
