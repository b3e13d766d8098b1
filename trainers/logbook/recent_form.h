#pragma once

#include "logbook/logbook.h"

#include <functional>

namespace rightwell {

/// Compares the latest games with the same number before them. All screens use this, so they agree.
struct RecentForm {
    static constexpr int gamesCompared = 20;

    struct Scores {
        int games = 0;
        std::optional<double> median;
    };
    struct Successes {
        int tries = 0;
        int made = 0;
    };
    template <class Figure>
    struct Compared {
        Figure latest;
        Figure before;
    };
    using Judge = std::function<std::optional<bool>(const LoggedGame&)>;

    /// `games` are oldest first. Those that fail `isAveraged` are skipped.
    static Compared<Scores> scoresOf(const Games& games, bool withCutShort = false);
    /// The same for the games of which `judge` can say whether they succeeded.
    static Compared<Successes> successesOf(const Games& games,
                                           const Judge& judge = &LoggedGame::succeeded);
};

} // namespace rightwell
