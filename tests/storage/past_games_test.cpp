#include "setup/game_options.h"
#include "storage/past_games.h"
#include "support/conformance_cases.h"
#include "support/filled_history.h"
#include "support/games.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace rightwell::testing {

class PastGamesTest : public QObject {
    Q_OBJECT

    /// A game that counts, though it has no move, told from the others by its start level.
    static GameRecord emptyGame(int level, Setup setup = {}) {
        setup.set(keys::startLevel, level);
        GameRecord game = recordOf({setup, {}}, someEvening + level);
        game.figures.idle = false;
        return game;
    }

private slots:
    void onlyOwnGamesUnderTheCartridgesRulesCount() {
        Database database(":memory:");
        database.add(
            emptyGame(3, {{"transition", "5"}, {"survive-lines", "30"}, {"stack", "own"}}));
        database.add(emptyGame(1));
        database.add(emptyGame(2, {{"pace-target", "1000000"}}));
        database.add(emptyGame(4, {{"region", "pal"}, {"transition", "0"}}));
        database.add(emptyGame(5, {{"transition", "16"}}));
        database.add(emptyGame(6, {{"transition", "5"}, {"assists", "hint"}}));
        database.add(emptyGame(7, {{"transition", "5"}, {"seed", "123456"}}));
        database.add(emptyGame(8, {{"assists", "slow-motion"}}));
        database.add(emptyGame(9, {{"mode", "b"}}));
        database.add(emptyGame(10));
        database.setDeleted({emptyGame(10).entry.fingerprint}, true);
        GameRecord borrowed = emptyGame(11);
        borrowed.entry.mine = false;
        database.add(borrowed);
        GameRecord doubtful = emptyGame(12);
        doubtful.entry.doubtful = true;
        database.add(doubtful);

        QList<int> levels;
        for (const PastGame& game : recentGames(database, nes::Region::Ntsc)) {
            levels << game.start.level;
            QVERIFY(!game.lost);
        }
        QCOMPARE(levels, (QList{1, 2, 3}));
        QCOMPARE(recentGames(database, nes::Region::Pal).at(0).start, (nes::Progress{4, 40}));
    }

    void aRealGameGivesItsClearsAndItsStack() {
        Database database(":memory:");
        QVERIFY(ownStacks(database, 18).empty());
        const GameRecord record = recordOf(replayOfCase("nes/start-18-roll-maxout-past-29"));
        database.add(record);
        PastGame game = recentGames(database, nes::Region::Ntsc).at(0);
        for (const char digit : game.clears)
            game.start.addLines(digit - '0');
        QCOMPARE(game.start, (nes::Progress{record.figures.endLevel, record.figures.lines}));
        QCOMPARE(game.lost, record.entry.outcome == Outcome::ToppedOut);
        QCOMPARE(toBlockString(ownStacks(database, 18).at(0)),
                 record.figures.stackBeforeTransition);
    }

    void stacksComeFromTheSameLevelIfThereAreAny() {
        Database database(":memory:");
        const auto add = [&database](int level, const Well& well, bool mine) {
            GameRecord record = emptyGame(level);
            record.figures.stackBeforeTransition = toBlockString(well);
            record.entry.mine = mine;
            database.add(record);
        };
        const Well low = stackOf({"1111111110"});
        const Well ragged = stackOf({"1100000000", "1112223330"});
        add(9, low, true);
        add(18, ragged, true);
        add(19, low, false);
        add(15, stackOf(std::vector<std::string>(20, "1111111110")), true);
        QCOMPARE(ownStacks(database, 9), std::vector{low});
        QCOMPARE(ownStacks(database, 19), (std::vector{ragged, low}));
        QCOMPARE(ownStacks(database, 15), (std::vector{ragged, low}));
    }

    void aLongHistoryGivesItsLatestGames() {
        const QTemporaryDir folder;
        fillHistory(folder.filePath("history.db"), 1500, someEvening);
        const Database database(folder.filePath("history.db"));
        const Contents contents = database.contents();
        QCOMPARE(contents.logbook.games().size(), 1500U);
        const std::vector<PastGame> games = recentGames(database, nes::Region::Ntsc);
        QCOMPARE(games.size(), 1000U);
        QCOMPARE(games.back().clears,
                 database.record(contents.logbook.games().back().id).figures.clears);
        QCOMPARE(ownStacks(database, 18).size(), 100U);
        QVERIFY(MaxoutChance(nes::Region::Ntsc, games, 18).from({18}, 0) > 0.0);
    }
};

RIGHTWELL_TEST(PastGamesTest)

} // namespace rightwell::testing

#include "past_games_test.moc"
