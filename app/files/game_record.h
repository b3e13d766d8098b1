#pragma once

#include "logbook/qualifier.h"
#include "replay/replay.h"

#include <QByteArray>
#include <QStringView>

namespace rightwell {

inline constexpr QStringView replaySignature = u"rightwell-replay";

/// The file that a game came in, byte for byte.
struct GameFile {
    /// `Score` is for a game from a list of scores, of which there is nothing to play.
    enum class Format : std::uint8_t { Replay, Ngf, Score };
    Format format = Format::Replay;
    QByteArray bytes;
    int part = 0;                           ///< Which game of an `.ngf` it is.
    nes::Region region = nes::Region::Ntsc; ///< Of a recording, which does not say it.
    /// `bytes` are one game's frames, cut out of a file of several and not yet gzipped.
    bool isCutOut = false;
};

/// Where a game from a list of scores came from. For any other game all of these are empty.
struct ListOrigin {
    std::optional<std::string> path;  ///< None for a list that was pasted or typed.
    std::optional<std::int64_t> day;  ///< The Julian day that the list gives it; 0 for none.
    std::optional<std::string> cells; ///< The row's cells, to tell when it has changed.
};

/// Everything that the history keeps of one game.
struct GameRecord {
    Entry entry;
    Figures figures;
    GameFile file;
    std::optional<QualifierTerms> qualifier;
    /// A hash of a recording's first frames, which a longer or shorter copy of it shares.
    std::optional<std::string> opening;
    ListOrigin origin;
};

/// Plays a replay through and describes it. A replay without a date gets `fileTime`.
/// One whose buttons do not give its `final-score` keeps that score, flagged and doubtful.
GameRecord recordOf(const Replay& replay, std::int64_t fileTime = 0);

/// Reads a replay as people save it: perhaps gzipped, perhaps in UTF-16. Throws BadInput.
Replay replayFrom(const QByteArray& bytes);

/// The replay with the date, outcome and score that the history has for it.
Replay withNotes(Replay replay, const Entry& entry, std::int64_t score);

} // namespace rightwell
