#include "drills/seed.h"
#include "modes/verdict.h"
#include "results/ending_painter.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/review/transport.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "text/words.h"
#include "window/menus.h"

#include <QTableWidget>

namespace rightwell::testing {

class RuleSetsTest : public QObject {
    Q_OBJECT

    static void key(Harness& app, int seat, Action action, bool down) {
        app.send(down ? QEvent::KeyPress : QEvent::KeyRelease, Qt::Key_unknown,
                 defaultSharedKeys()[seat * sharedActions + int(action)].code);
    }
    static void tapKey(Harness& app, int seat, Action action) {
        key(app, seat, action, true);
        app.frames(2);
        key(app, seat, action, false);
        app.frames();
    }
    /// Pushes piece after piece straight down.
    static void hurryUntil(Harness& app, const std::function<bool()>& done) {
        for (int push = 0; push < 3000 && !done(); ++push) {
            app.press(Action::Down);
            app.frames(20);
            app.release(Action::Down);
            app.frames();
        }
    }
    static const Match::Status& board(Harness& app) {
        return app.live().playthrough().match()->status();
    }

private slots:
    void eachModeIsPlayedToItsEndAndStored() {
        Harness app;
        const QStringList modes{"gb-a-type",   "gb-b-type", "gb-level-20",
                                "dx-marathon", "dx-ultra",  "dx-40-lines"};
        for (const QString& mode : modes) {
            app.window().practice().play(mode, {});
            QVERIFY2(app.playing(), qPrintable(mode));
            QCOMPARE(app.scene().view.rows, 18);
            for (const LiveFigure nesOnly :
                 {LiveFigure::Pace, LiveFigure::Runway, LiveFigure::Chance, LiveFigure::Taps})
                QVERIFY(!app.scene().figures[int(nesOnly)]);
            hurryUntil(app, [&] { return app.live().over(); });
            QVERIFY2(app.shows("Topped out"), qPrintable(mode));
            app.frames(60);
            app.window().grab();
            app.tap(Action::Back);
        }
        const auto games = app.quit();
        QStringList stored;
        for (const GameRecord& game : games)
            stored << QString::fromStdString(std::string(nameOf(game.entry.drill->rules)) + '-' +
                                             game.entry.drill->kindName);
        QCOMPARE(stored, modes);
        QVERIFY(std::ranges::all_of(games, reproduces));
        QVERIFY(games[0].entry.setsBests() && games[3].entry.setsBests() &&
                !games[4].entry.drill->fullGame);
    }

    void theStartThatBeginsAGameDoesNotPauseIt() {
        Harness app;
        app.press(Action::Start);
        app.play({{"game", "dx"}});
        app.frames(3);
        QVERIFY(!app.live().paused());
    }

    void theGameBoyHasItsOwnFrameRate() {
        Harness app;
        app.play({{"game", "gb"}});
        for (int millisecond = 0; millisecond < 10'000; ++millisecond) {
            app.pass(std::chrono::milliseconds(1));
            app.services().clock.wake();
        }
        QCOMPARE(app.live().game().frame(), 597);
    }

    void aBTypeWinIsCountedUpBeforeTheBand() {
        Harness app;
        const Replay won = replayOfCase("gb/b-level-9-height-5");
        app.play(won.setup);
        app.perform(won.inputs);
        const Verdict verdict = Verdict::of(app.live(), {}, 0, 0);
        const Ending ending = verdict.ending.value_or(Ending{});
        QCOMPARE(ending.band, 10);
        QCOMPARE(ending.rocket, nes::Rocket::Shuttle);
        QCOMPARE(bonusCounted(ending, lengthOf(ending)), Playthrough(won).figures().score);
        QVERIFY(app.shows("Singles ×") && app.shows("Drops"));
    }

    void aProfileKeepsItsPowerAndTheGuestDoesNot() {
        Harness app;
        for (const char* profile : {"2", "0"}) {
            app.play({{"game", "dx"}, {"profile", profile}});
            hurryUntil(app, [&] { return app.live().over(); });
            QVERIFY(app.shows("Your Power"));
        }
        const auto profile = [&app](int number) {
            return app.services().history.logbook().profile(number,
                                                            app.services().calendar.launchedAt);
        };
        QTRY_COMPARE_WITH_TIMEOUT(profile(0).games, 1, patience);
        app.quit();
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(profile(2).games, 1, patience);
        QCOMPARE(profile(0).games + profile(1).games, 0);
    }

    void twoAtOneKeyboardPlayARound_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"nes-match", "gb-match", "dx-match"})
            QTest::newRow(id) << id;
    }

    void twoAtOneKeyboardPlayARound() {
        QFETCH(QString, id);
        Harness app;
        app.window().practice().play(id, {});
        app.frames();
        tapKey(app, 1, Action::A);
        QCOMPARE(board(app).ready, (std::array{false, true}));
        QCOMPARE(app.scene().match.value().seats[1].notice.value().title, "READY");
        tapKey(app, 0, Action::A);
        QVERIFY(app.framesUntil([&] { return board(app).stage == Match::Stage::Playing; }));
        tapKey(app, 0, Action::Left);
        hurryUntil(app, [&] { return board(app).stage != Match::Stage::Playing; });
        app.window().grab();
        // Down is the second player's key here. On the NES, pushing earns the higher score.
        const int winner = id == "nes-match" ? 1 : 0;
        QCOMPARE(app.scene().match.value().seats[winner].wins, 1);
        app.tap(Action::Back);
        app.tap(Action::Back);
        QVERIFY(!app.playing());

        const GameRecord stored = app.quit().at(0);
        const Replay replay = replayFrom(stored.file.bytes);
        QCOMPARE(stored.figures.roundsLost, winner);
        QCOMPARE(pressesOf(Button::Left, replay.inputs), 1);
        QCOMPARE(pressesOf(Button::Down, replay.inputs), 0);
        QVERIFY(pressesOf(Button::Down, replay.rivalInputs) > 5 && reproduces(stored));
    }

    void aPadPlaysAgainstKeysOrASecondPad() {
        Harness app;
        Seats& seats = app.services().seats;
        const auto keys = [&](Action action) {
            return seats.ofKey(defaultKeys()[int(action)].code).value().controls;
        };
        seats.seatTwo(1);
        QVERIFY(&seats.ofPad(0) == &seats.host() && keys(Action::Left) == &seats.rival());
        QVERIFY(keys(Action::Back) == &seats.host());
        seats.seatTwo(2);
        QVERIFY(&seats.ofPad(0) == &seats.host() && &seats.ofPad(1) == &seats.rival());
        app.settings().seating = Seating::KeysAndPad;
        seats.seatTwo(1);
        QVERIFY(&seats.ofPad(0) == &seats.rival() && keys(Action::Left) == &seats.host());
        seats.seatOne();
        QVERIFY(&seats.ofPad(1) == &seats.host());
    }

    void aMatchAgainstTheComputerIsLostStoredAndReviewed() {
        Harness app;
        app.window().practice().play("dx-vs-com", {});
        hurryUntil(app, [&] {
            app.tap(Action::A);
            return app.live().over();
        });
        QVERIFY(app.shows("The computer wins"));
        const GameRecord stored = app.quit().at(0);
        QCOMPARE(stored.entry.outcome, Outcome::Finished);
        QCOMPARE(stored.figures.roundsLost, 4);

        app.open();
        ReviewPage& review = app.window().review();
        review.open(stored);
        QTRY_VERIFY_WITH_TIMEOUT(review.isVisible(), patience);
        review.transport().seekTime(1e9);
        QCOMPARE(review.findChild<GameScreen*>()->scene().match.value().seats[1].wins, 4);
        app.tap(Action::Start);
        QVERIFY(!app.playing());
    }

    void theHelpPageSetsTheGamesSideBySide() {
        Harness app;
        app.window().practice().play("comparison", {});
        QVERIFY(app.window().findChild<QTableWidget*>()->isVisible());
        emit app.services().controls.pressedInMenu(Action::Select);
        QVERIFY(!app.playing() && app.shows("23 frames, then every 9"));
    }

    void aMatchNamesTheSeedOfEachRound() {
        Harness app;
        app.play({{"versus", "player"},
                  {"seed", "A13BF9"},
                  {"start-level", "29"},
                  {"rival-level", "29"}});
        QVERIFY(app.scene().caption.contains("A13BF9"));
        app.frames();
        tapKey(app, 0, Action::A);
        tapKey(app, 1, Action::A);
        QVERIFY(app.framesUntil([&] { return !app.scene().caption.contains("A13BF9"); }));
        QVERIFY(app.scene().caption.contains(
            toQString(app.live().playthrough().match()->roundSetup().get(keys::seed))));
    }
};

RIGHTWELL_TEST(RuleSetsTest)

} // namespace rightwell::testing

#include "rule_sets_test.moc"
