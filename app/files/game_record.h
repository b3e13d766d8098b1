#pragma once

#include "logbook/qualifier.h"
#include "replay/replay.h"

#include <QByteArray>

namespace rightwell {

/// The file that a game came in, byte for byte. An `.ngf` file can hold several games.
struct GameFile {
    /// `Score` is one row of a list of scores, in which there is nothing to play.
    enum class Format : std::uint8_t { Replay, Ngf, Score };
    Format format = Format::Replay;
    QByteArray bytes;
    int part = 0;
    nes::Region region = nes::Region::Ntsc; ///< Of a recording, which does not say it.
};

/// Everything that the history keeps of one game.
struct GameRecord {
    Entry entry;
    Figures figures;
    GameFile file;
    std::optional<QualifierTerms> qualifier;
};

/// Plays a replay through and describes it. A replay without a date gets `fileTime`.
/// One whose buttons do not give its `final-score` keeps that score, flagged and doubtful.
GameRecord recordOf(const Replay& replay, std::int64_t fileTime = 0);

/// Reads a replay as people save it: perhaps gzipped, perhaps in UTF-16. Throws BadInput.
Replay replayFrom(const QByteArray& bytes);

/// The replay with the date, outcome and score that the history has for it.
Replay withNotes(Replay replay, const Entry& entry, std::int64_t score);

} // namespace rightwell
