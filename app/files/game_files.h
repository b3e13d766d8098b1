#pragma once

#include "files/game_record.h"
#include "playback/playback.h"

#include <QStringList>

/// Games out of files of any format.
namespace rightwell {

/// The games in a replay, a recording or a list of scores, told apart by their content; at least
/// one. `warnings` gets what the player should know of a file that was read all the same. `region`
/// is that of a recording; a replay states its own. Throws BadInput.
std::vector<GameRecord> readGames(const QString& path, QStringList* warnings = nullptr,
                                  nes::Region region = nes::Region::Ntsc);

/// The games in a list of scores; at least one. Throws BadInput.
std::vector<GameRecord> scoresIn(const QString& text, std::int64_t time, nes::Region region,
                                 std::vector<Message>& remarks);
/// Throws BadInput for a game that has only its figures.
void requireReplay(const GameFile& file);

/// A stored game, worked out afresh from its file. What the file cannot tell is taken from
/// `stored`: the id, date, source, owner, note, tags and a recording's region. Throws BadInput.
GameRecord describeAgain(const GameFile& file, const Entry& stored);

/// Throws BadInput.
std::shared_ptr<const Playback> playbackOf(const GameFile& file);

} // namespace rightwell
