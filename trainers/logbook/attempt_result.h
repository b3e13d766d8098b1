#pragma once

#include "logbook/logbook.h"

namespace rightwell {

/// The result of one attempt, compared with the player's earlier ones. It holds only facts; the
/// app's `Verdict` puts them into words.
struct AttemptResult {
    /// Call this before `game` is added to `logbook`.
    static AttemptResult of(const LoggedGame& game, const Logbook& logbook);

    /// The greatest thing that it achieved.
    enum class Feat : std::uint8_t { None, ReachedAim, PersonalBest, Maxout, FirstMaxout };

    struct BeatenBest {
        enum class Kind : std::uint8_t { Overall, FromLevel, AtDrill, RaceTime };
        Kind kind = Kind::Overall;
        std::int64_t before = 0;
    };

    /// The attempts at this drill in the player's session, this one included.
    struct Session {
        int attempts = 0;
        int place = 0; ///< Of this one's score, from 1.
        Summary summary;
    };

    Feat feat = Feat::None;
    std::optional<BeatenBest> beatenBest;
    std::optional<Session> session; ///< None for an attempt that counts in no record.
};

} // namespace rightwell
