#pragma once

#include "replay/replay.h"
#include "view.h"

#include <QByteArray>

/// Makes `.ngf` files, as a capture of a console would.
namespace rightwell::testing {

/// One frame's fields. A negative number is written as unknown.
struct Shot {
    int game = 1;
    std::int64_t time = 0;
    std::int64_t score = 0;
    int lines = 0;
    int level = 18;
    int next = -1;
    int current = -1;
    int das = -1;
    int dasAtSpawn = -1;
    PieceCounts counters{};
    Well well = {};
};
using Shots = std::vector<Shot>;

/// The screen on every other frame of a replay, and the curtain if the game ends.
Shots filmed(const Replay& replay, int game = 1);

/// Types are 0 for minimal, 1 for classic and 2 for DAS Trainer.
QByteArray ngfOf(const Shots& shots, int version = 3, int type = 1);

} // namespace rightwell::testing
