#include "drills/transition.h"
#include "replay/playthrough.h"
#include "support/allocations.h"
#include "support/conformance_cases.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>

namespace rightwell::testing {

class GameTest : public QObject {
    Q_OBJECT

    static Playthrough tetrisIn(const Setup& setup) {
        return Playthrough(Replay{tetrisAhead(setup), intoTheWell()});
    }

private slots:
    void aClearPaysAtTheNewLevel() {
        const Figures f = tetrisIn({{"start-level", "18"}, {"lines", "128"}}).figures();
        QCOMPARE(f.score, 24'000);
        QCOMPARE(f.endLevel, 19);
        QCOMPARE(f.transition, (Milestone{24'000, 132}));
    }

    void theCapNeverReachesTheFigures() {
        const Setup setup = tetrisAhead({{"start-level", "18"}, {"score", "990000"}});
        NesGame capped(setup, Scoring::AsSetUp);
        for (const Buttons held : intoTheWell())
            capped.step(held);
        QCOMPARE(capped.state().score, 999'999);
        QCOMPARE(tetrisIn(setup).figures().score, 1'012'800);
    }

    void trainersCombine() {
        const Playthrough played = tetrisIn({{"start-level", "18"},
                                             {"transition", "5"},
                                             {"pace-target", "1000000"},
                                             {"seed", "123456"}});
        QCOMPARE(played.figures().lines, 124);
        QCOMPARE(played.game().nes()->trainers().get<Pace>()->lead(),
                 522'800 - Pace::threshold(1'000'000, 124).value());
        QCOMPARE(played.game().nes()->state().position.piece, Piece::T); // the seed deals Z T Z I
        QCOMPARE(played.game().nes()->state().next, Piece::Z);
    }

    void survivalComesOnTheGoalLine() {
        Setup setup{{"start-level", "18"}, {"transition", "5"}, {"lines", "128"}};
        QCOMPARE(NesGame(setup).trainers().get<Survival>()->goal(), 150);
        setup.set(keys::surviveLines, 3);
        QCOMPARE(tetrisIn(setup).figures().survived, false);
        setup.set(keys::surviveLines, 2);
        QCOMPARE(tetrisIn(setup).figures().survived, true);
        QVERIFY(!tetrisIn(setup).ending());
        setup.set(keys::surviveStop, true);
        QCOMPARE(tetrisIn(setup).ending(), Outcome::Finished);
        QVERIFY(!tetrisIn({{"start-level", "18"}}).figures().survived.has_value());
    }

    void stoppingCutsARecordedDrillAtItsGoal() {
        Replay replay = replayOfCase("trainers/transition-18-maxout");
        replay.setup.set(keys::surviveStop, true);
        const Figures f = Playthrough(replay).figures();
        QVERIFY(f.lines >= 150 && f.lines <= 153);
        QCOMPARE(f.survived, true);
    }

    void aGameBeginsWithItsFirstLock() {
        Playthrough played(Setup{{"start-level", "29"}});
        while (!played.step(Buttons{}).has(Event::Locked))
            QVERIFY(!played.begun());
        QVERIFY(played.begun());
    }

    void theCurtainAddsNothingToAGame() {
        Playthrough played(Setup{{"start-level", "29"}});
        while (!played.ending())
            played.step(Buttons{});
        const Figures atTopOut = played.figures();
        for (int frame = 0; frame < 300; ++frame)
            played.step(frame % 2 == 0 ? Buttons{Button::Left} : Buttons{});
        QCOMPARE(played.ending(), Outcome::ToppedOut);
        QCOMPARE(played.figures(), atTopOut);
    }

    void bTypeCountsLinesUpAndPaysItsBonus() {
        const Playthrough played(replayOfCase("nes/b-type-level-18-height-3"));
        QCOMPARE(played.ending(), Outcome::Finished);
        QVERIFY(played.figures().lines >= 25);
        QCOMPARE(played.figures().bonus, 11'000);
    }

    void aTakeoverLeavesOutWhatCameBefore() {
        Replay replay{tetrisAhead({{"start-level", "18"}}), intoTheWell()};
        Takeover::add(replay.setup, {int(replay.inputs.size()), 0x1234});
        replay.inputs.resize(replay.inputs.size() + 6);
        const Figures f = Playthrough(replay).figures();
        QCOMPARE(f.startScore, 22'800);
        QCOMPARE(f.startLines, 4);
        QCOMPARE(f.tetrises, 0);
        QCOMPARE(f.duration, 100);
    }

    void aCopyPlaysOnLikeItsOriginal() {
        const Replay replay = replayOfCase("trainers/linecap-ctwc");
        NesGame original(replay.setup);
        for (const Buttons held : replay.inputs) {
            NesGame copy = original;
            original.step(held);
            QVERIFY(copy != original);
            copy.step(held);
            QVERIFY(copy == original);
        }
    }

    void aStepAllocatesNothing() {
        QStringList folders =
            QDir(testFile("conformance")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (QString& folder : folders)
            folder += '/';
        QVERIFY(folders.contains("gb/"));
        for (const QString& name : caseNames(folders)) {
            const std::int64_t beforeReading = allocationsSoFar();
            const Replay replay = replayOfCase(name);
            Game game(replay.setup);
            const std::int64_t beforePlaying = allocationsSoFar();
            QVERIFY2(beforePlaying > beforeReading, "the counter must work");
            for (const Buttons held : replay.inputs)
                game.step(held);
            const std::int64_t afterPlaying = allocationsSoFar();
            QVERIFY2(afterPlaying == beforePlaying, qPrintable(name));
        }
    }
};

RIGHTWELL_TEST(GameTest)

} // namespace rightwell::testing

#include "game_test.moc"
