// How long a review takes to open a replay, and to reach any frame of it.

#include "playback/playback.h"
#include "setup/limits.h"
#include "support/games.h"

#include <cstdio>
#include <ctime>
#include <random>

namespace {

using namespace rightwell;

constexpr double slowestSeekAllowed = 5; // milliseconds, in half an hour of play

double processorMilliseconds() {
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

/// Gives the slowest seek.
double measureSeeks(const char* name, int frames, int seeks) {
    Replay replay = testing::endlessGame(frames);
    const double start = processorMilliseconds();
    const auto playback = playbackOf(std::move(replay));
    const double opening = processorMilliseconds() - start;

    std::mt19937 random(1);
    double total = 0;
    double slowest = 0;
    for (int seek = 0; seek < seeks; ++seek) {
        const int frame = int(random() % unsigned(playback->lastFrame() + 1));
        const double before = processorMilliseconds();
        playback->at(frame);
        const double taken = processorMilliseconds() - before;
        total += taken;
        slowest = std::max(slowest, taken);
    }
    std::printf("%s, %d frames: opens in %.0f ms; %d seeks, mean %.3f ms, slowest %.3f ms\n", name,
                playback->lastFrame(), opening, seeks, total / seeks, slowest);
    return slowest;
}

} // namespace

int main() {
    const double slowest = measureSeeks("30 minutes", 108'178, 20'000);
    measureSeeks("27 hours", longestReplay, 500);
    if (slowest < slowestSeekAllowed)
        return 0;
    std::printf("A seek in 30 minutes should take under %.0f ms.\n", slowestSeekAllowed);
    return 1;
}
