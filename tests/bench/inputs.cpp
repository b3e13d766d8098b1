#include "bench/everything.h"

#include "coaching/grading.h"
#include "files/files.h"
#include "games/match_terms.h"
#include "replay/playthrough.h"
#include "replay/rounds.h"
#include "support/captures.h"
#include "support/filled_history.h"
#include "support/simulated_history.h"

#include <random>

namespace rightwell::testing {
namespace {

constexpr int piecesOfAGame = 575;

/// Rung 0 stands for no faults at all.
Replay playedGame(std::uint32_t seed, int pieces, float rung) {
    Replay replay =
        coach::simulate(coach::seededStart(seed, 18), coachWeights(),
                        rung > 0 ? coach::Person::onRung(rung, {30}) : coach::Person{{30}}, seed,
                        {.pieces = pieces});
    replay.setup.remove(keys::assists);
    return replay;
}

/// The first player plays each round, and the second lets the pieces fall.
Replay playedMatch(std::uint32_t seed, int rounds) {
    Replay match{{{"versus", "player"},
                  {"seed", "A13BF9"},
                  {"start-level", "18"},
                  {"rival-level", "18"},
                  {"linecap", "lines 230 halt"}},
                 {}};
    match.setup.set(keys::firstTo, rounds);
    Playthrough played(match.setup);
    const auto step = [&](Buttons first, Buttons second) {
        match.append({{first, second}});
        played.step(MatchInput{{first, second}});
    };
    const auto isPlaying = [&] { return played.match()->status().stage == Match::Stage::Playing; };
    while (!played.over()) {
        const Buttons ready = played.frame() % 2 == 0 ? Buttons{} : Buttons{Button::A};
        const bool waits = played.match()->status().stage != Match::Stage::CountIn;
        step(waits ? ready : Buttons{}, waits ? ready : Buttons{});
        if (!isPlaying())
            continue;
        const Replay round =
            coach::simulate(startOfRound(*played.match(), 0), coachWeights(), {{20}}, seed++);
        for (std::size_t frame = 0; isPlaying(); ++frame)
            step(frame < round.inputs.size() ? round.inputs[frame] : Buttons{}, {});
    }
    return match;
}

void writeReplayTo(const QString& path, const Replay& replay) {
    writeFile(path, QByteArray::fromStdString(writeReplay(replay)));
}

} // namespace

void makeInputs(const QDir& folder, int scale, std::uint32_t seed) {
    std::mt19937 random(seed);
    writeReplayTo(folder.filePath("game.replay"), playedGame(random(), scale * piecesOfAGame, 0));
    writeReplayTo(folder.filePath("match.replay"), playedMatch(random(), std::min(scale, 7)));

    QByteArray recording;
    folder.mkdir("replays");
    for (int game = 0; game < 3 * scale; ++game) {
        Replay replay = playedGame(random(), piecesOfAGame, 12);
        recording += ngfOf(filmed(replay, game));
        // The same game left at other moments makes other games, far sooner than playing them.
        for (int copy = 0; copy < 30; ++copy) {
            replay.inputs.resize(replay.inputs.size() * 99 / 100);
            writeReplayTo(folder.filePath(QString("replays/%1-%2.replay").arg(game).arg(copy)),
                          replay);
        }
    }
    writeFile(folder.filePath("games.ngf"), recording);

    QByteArray list = "date,score,level,lines\n";
    for (int row = 0; row < 5000 * scale; ++row)
        list += QString("%1,%2,18,%3\n")
                    .arg(QDate(2015, 1, 1).addDays(row / 20).toString(Qt::ISODate))
                    .arg(200'000 + random() % 400'000)
                    .arg(130 + random() % 100)
                    .toUtf8();
    writeFile(folder.filePath("scores.csv"), list);

    // Today reads the grades of the latest games.
    constexpr int graded = 40;
    const QString history = folder.filePath("history.db");
    fillHistory(history, 10'000 * scale - graded,
                addGradedGames(history, graded, coach::Person::onRung(8, {12})));
}

} // namespace rightwell::testing
