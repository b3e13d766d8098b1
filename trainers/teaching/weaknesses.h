#pragma once

#include "logbook/trends.h"
#include "teaching/losses.h"

namespace rightwell {

/// A graded game of the player's.
struct StudiedGame {
    std::int64_t id = 0;
    std::int64_t startedAt = 0;
    std::int64_t score = 0;
    int startLevel = 0;
    int lines = 0;
    bool isWhole = false; ///< A full game, played to its end.
    Losses losses;
};

/// One habit, over the player's latest games.
struct Weakness {
    /// The weaknesses are those of this many games, and there are none with fewer than the second.
    static constexpr std::size_t latestGames = 30;
    static constexpr std::size_t fewestGames = 3;
    static constexpr std::size_t mostExamples = 8;
    static constexpr std::size_t gamesInTrend = 10;
    /// How many games each point of a trend is over. More are steadier, once there are enough.
    static std::size_t trendWindow(std::size_t games) {
        return games >= 2 * latestGames ? latestGames : gamesInTrend;
    }

    struct Example {
        std::int64_t game = 0;
        std::int64_t playedAt = 0;
        int piece = 0;
        std::int64_t points = 0;
    };

    Habit habit = Habit::None;
    double pointsAGame = 0;
    double timesAGame = 0;
    std::optional<double> pointsBefore = {}; ///< In the games before the latest.
    /// Of its points, from 0 to 1. None where too few errors or pieces say so.
    std::optional<double> shareFast = {};
    std::optional<double> shareLeft = {};
    /// Set where nearly all of it comes at one speed, or on one side.
    std::optional<bool> fast = {};
    std::optional<bool> left = {};
    std::vector<Example> examples = {}; ///< The costliest first.
    Points trend = {};                  ///< By the game's place in the list, from 0.
};

/// The costliest first. `games` are oldest first.
std::vector<Weakness> weaknessesOf(std::span<const StudiedGame> games);

} // namespace rightwell
