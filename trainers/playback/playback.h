#pragma once

#include "replay/snapshot.h"

#include <memory>

namespace rightwell {

/// The frame on which a piece appeared, and how things stood.
struct PieceMark {
    int frame = 0;
    int height = 0; ///< Of the stack under it.
    int drought = 0;
};

/// The frame on which a clear was paid, and how things stood after it.
struct ClearMark {
    int frame = 0;
    int rows = 0;
    int lines = 0;
    int level = 0;
    std::int64_t score = 0;
};

/// A finished game that can be looked at on any frame, whether it is a replay or a recording of a
/// console's screen. It never changes, so any thread may use it.
class Playback {
public:
    virtual ~Playback() = default;

    /// Frames run from 0, before any button, to this.
    virtual int lastFrame() const = 0;
    /// In milliseconds from frame 0. A recording's frames are not evenly spaced.
    virtual std::int64_t timeOf(int frame) const = 0;
    virtual FrameRate frameRate() const = 0;
    virtual Snapshot at(int frame) const = 0;
    /// In order, and never empty.
    virtual const std::vector<PieceMark>& pieces() const = 0;
    virtual const std::vector<ClearMark>& clears() const = 0;

    /// The start of a game that takes over as `pieces()[piece]` appears: a set-up with a takeover
    /// after its last input, and no notes. The piece in play and the next one are always the
    /// same; with `samePieces`, so are all that this game went on to deal. A match cannot be taken
    /// over.
    virtual Replay takeover(int piece, bool samePieces) const = 0;
};

std::shared_ptr<const Playback> playbackOf(Replay replay);

} // namespace rightwell
