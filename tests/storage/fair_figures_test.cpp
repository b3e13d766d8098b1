#include "coaching/graded_round.h"
#include "coaching/grading.h"
#include "coaching/today.h"
#include "drills/transition.h"
#include "logbook/recent_form.h"
#include "player/profile.h"
#include "replay/playthrough.h"
#include "setup/option_values.h"
#include "support/games.h"
#include "support/imports.h"
#include "support/simulated_history.h"
#include "support/suite.h"

namespace rightwell::testing {

/// What a player does beside playing must not move their figures.
class FairFiguresTest : public QObject {
    Q_OBJECT

    static Replay lostGame(std::uint32_t seed) {
        const auto player = coach::Person::onRung(10.5F, {12});
        Replay game =
            coach::simulate(coach::seededStart(seed, 18), coachWeights(), player, seed, {290});
        game.setup.remove(keys::assists);
        return game;
    }

    static Today todayOf(const Database& database) {
        return Today::of(database, {}, {12}, database.usualRegion().value_or(nes::Region::Ntsc),
                         someEvening);
    }

    static LoggedGame fullGame(int lines, Outcome outcome, bool inTrouble = false) {
        LoggedGame game;
        game.drill = Drill::of(Setup{{keys::startLevel, 18}});
        game.startLevel = 18;
        game.lines = lines;
        game.score = 4000 * lines;
        game.outcome = outcome;
        game.inTrouble = inTrouble;
        return game;
    }

private slots:
    void leavingALostGameHardlyMovesTheChance() {
        std::vector<Replay> games;
        for (std::uint32_t seed = 700; seed < 740; ++seed)
            games.push_back(lostGame(seed));
        const auto chanceWhen = [&games](const std::function<void(Replay&)>& change) {
            Database database(":memory:");
            for (Replay game : games) {
                change(game);
                database.add(recordOf(game, someEvening));
            }
            return todayOf(database).chance.value().chance;
        };
        const double playedOut = chanceWhen([](Replay&) {});
        QVERIFY2(playedOut > 0.005 && playedOut < 0.5, qPrintable(QString::number(playedOut)));
        for (const Outcome outcome : {Outcome::Abandoned, Outcome::Interrupted}) {
            const double left = chanceWhen([outcome](Replay& game) {
                game.inputs.resize(game.inputs.size() - 60);
                game.setup.set(keys::outcome, nameOf(outcome));
            });
            QVERIFY2(left < 1.5 * playedOut && playedOut < 1.5 * left,
                     qPrintable(QString("%1 against %2").arg(left).arg(playedOut)));
        }
    }

    void pushingDownCountsTowardAGoal() {
        const auto chanceWith = [](int pushDown) {
            const PastGame game{{0}, "111111111", true, 0, 0, 9 * 40 + pushDown};
            return MaxoutChance(nes::Region::Ntsc, std::vector(30, game), 0, 10'000).from({0}, 0);
        };
        QVERIFY(chanceWith(360) > chanceWith(0));
    }

    void aGameLeftOnASafeBoardWasOnlyCutShort() {
        Replay game = lostGame(700);
        game.inputs.resize(600);
        const GameRecord record = recordOf(game);
        const LoggedGame logged{record.entry, record.figures, {}};
        QVERIFY(!logged.isLost() && !logged.complete() && !logged.idle);
    }

    void idleAttemptsAndAStrayPalGameChangeNothingOnToday() {
        Importing history;
        addGradedGames(history.database.connection().path(), 4, {{12}, {0.1}}, 60);
        const Today before = todayOf(history.database);
        QVERIFY(!before.weaknesses.empty());
        const std::int64_t now = QDateTime::currentMSecsSinceEpoch();
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Replay idle = seed % 4 == 0 ? lostGame(seed) : coach::seededStart(seed, 18);
            // Some are left to top out, and the others given up after three pieces.
            idle.inputs.resize(seed % 4 == 0 ? 200 : 1500);
            const GameRecord record = recordOf(idle, now + seed);
            QVERIFY(seed % 4 == 0 || record.figures.idle);
            storeGrades(history.database, history.database.add(record).id, graded(record, {12}));
        }
        history.import(typedFile("one-pal-game.replay"), {.mine = true});
        Replay pal = replayOfCase("nes/start-18-das-transition");
        pal.setup.set(keys::region, nes::Region::Pal);
        history.database.add(recordOf(pal, now + 100));
        const Today after = todayOf(history.database);
        QCOMPARE(after.player.region, nes::Region::Ntsc);
        QCOMPARE(after.weaknessDates, before.weaknessDates);
        QCOMPARE(after.weaknesses.at(0).pointsAGame, before.weaknesses.at(0).pointsAGame);
    }

    void aFullGamesTransitionIsJudgedAsTheDrillsIs() {
        using enum Outcome;
        QCOMPARE(fullGame(150, ToppedOut).survivedTransition(), true);
        QCOMPARE(fullGame(149, ToppedOut).survivedTransition(), false);
        QCOMPARE(fullGame(135, Abandoned, true).survivedTransition(), false);
        QVERIFY(!fullGame(135, Abandoned).survivedTransition());
        QVERIFY(!fullGame(119, ToppedOut).survivedTransition());
    }

    void gamesThatAreInNoMedianTakeNoPlaceAmongTheLatest() {
        std::vector<LoggedGame> games;
        for (int game = 0; game < 40; ++game)
            games.insert(games.end(), {fullGame(game < 20 ? 100 : 110, Outcome::ToppedOut),
                                       fullGame(5, Outcome::Abandoned)});
        Games all;
        for (const LoggedGame& game : games)
            all.push_back(&game);
        const auto [latest, before] = RecentForm::scoresOf(all);
        QVERIFY(latest.games == 20 && latest.median == 440'000 && before.median == 400'000);
    }

    void handsAreNotCalledMeasuredUntilTheyAre() {
        const auto none = coach::MeasuredHands::of({});
        QVERIFY(!none.hertz && !none.reaction && !none.missRateLeft && !none.missRateRight);
    }

    void theSamePlayIsAsAccurateInEitherSeat() {
        Replay part = lostGame(701);
        part.inputs.resize(2000);
        Round round;
        round.parts[0].replay = round.parts[1].replay = part;
        GradedRound both(round, 1, {});
        both.grade();
        QVERIFY(both.grades[0].value().summary.accuracyBefore < 1);
        QCOMPARE(both.grades[0].value().summary, both.grades[1].value().summary);
    }
};

RIGHTWELL_TEST(FairFiguresTest)

} // namespace rightwell::testing

#include "fair_figures_test.moc"
