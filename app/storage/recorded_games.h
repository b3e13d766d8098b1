#pragma once

#include "recording/recording.h"
#include "storage/game_record.h"
#include "storage/gzip.h"

/// `.ngf` files as the history sees them. Each function throws BadInput.
namespace rightwell {

/// A record for each game, lacking only the file's bytes. The last game begins at `fileTime`.
/// `remarks` gets what the player should know.
std::vector<GameRecord> recordedGames(const Gunzipped& content, std::int64_t fileTime,
                                      std::vector<Message>& remarks);

Recording recordingIn(const GameFile& file);

/// A file of this game alone: the one that it came in, unless that held others too.
QByteArray recordingAlone(const GameFile& file);

} // namespace rightwell
