#include "modes/qualifier_mode.h"
#include "screens/review/review_page.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "window/browsing.h"

namespace rightwell::testing {

class QualifierTest : public QObject {
    Q_OBJECT

    using Stage = QualifierConsole::Stage;

    /// Moves on by the earliest Start that is taken, and gives its frame.
    static int earliestStart(QualifierConsole& console) {
        for (int frame = 1; frame < 1000; ++frame) {
            QualifierConsole pressed = console;
            pressed.step({Button::Start});
            console.step({});
            if (pressed.stage() != console.stage()) {
                console = pressed;
                return frame;
            }
        }
        return 0;
    }
    static int framesUntilItMovesOn(QualifierConsole& console) {
        const Stage stage = console.stage();
        for (int frame = 1; frame < 5000; ++frame) {
            console.step({});
            if (console.stage() != stage)
                return frame;
        }
        return 0;
    }

    static const QualifierMode& qualifierOf(Harness& app) {
        return dynamic_cast<const QualifierMode&>(*app.loop().mode());
    }

    static Stage stageOf(Harness& app) { return qualifierOf(app).stage(); }
    static bool mashStartUntil(Harness& app, Stage stage) {
        for (int frame = 0; frame < 2000 && stageOf(app) != stage; ++frame) {
            const bool press = frame % 2 == 1 && stageOf(app) != Stage::Playing;
            app.perform({press ? Buttons{Button::Start} : Buttons{}});
        }
        app.release(Action::Start);
        return stageOf(app) == stage;
    }
    /// One Tetris makes a maxout.
    static Setup nearTheBar() {
        return tetrisAhead(
            {{"qualifier-minutes", "5"}, {"start-level", "18"}, {"score", "990000"}});
    }

private slots:
    void everyWaitIsTheCartridges_data() {
        QTest::addColumn<bool>("pal");
        QTest::addColumn<int>("legal");
        QTest::addColumn<int>("legalAtMost");
        QTest::addColumn<int>("beforeRocket");
        QTest::newRow("NTSC") << false << 259 << 258 << 133;
        QTest::newRow("PAL") << true << 208 << 207 << 107;
    }
    void everyWaitIsTheCartridges() {
        QFETCH(bool, pal);
        QFETCH(int, legal);
        QFETCH(int, legalAtMost);
        QFETCH(int, beforeRocket);
        QualifierConsole console(pal ? nes::Region::Pal : nes::Region::Ntsc, 18);
        QualifierConsole untouched = console;
        QCOMPARE(framesUntilItMovesOn(untouched), legal + legalAtMost);
        QCOMPARE(framesUntilItMovesOn(untouched), 0); // the title has no demo
        QCOMPARE(earliestStart(console), legal + 1);
        QCOMPARE(earliestStart(console), 5);
        QCOMPARE(earliestStart(console), 4);
        QCOMPARE(earliestStart(console), 5);
        QCOMPARE(framesUntilItMovesOn(console) + 1, 5); // the game's frame 0 is the next one
        QCOMPARE(console.stage(), Stage::Playing);

        QualifierConsole low = console;
        low.curtainFull(29'999);
        QCOMPARE(earliestStart(low), 1);
        QCOMPARE(low.stage(), Stage::LevelMenu);

        console.curtainFull(30'000);
        QualifierConsole mashed = console;
        QCOMPARE(earliestStart(mashed), beforeRocket + 385);
        QCOMPARE(framesUntilItMovesOn(console), beforeRocket);
        QCOMPARE(console.stage(), Stage::Rocket);
        QCOMPARE(framesUntilItMovesOn(console), 0);

        console.step(resetCombination);
        QCOMPARE(earliestStart(console), legal + 1);
    }

    void theLevelMenuAddsTenWithAUpToNine() {
        for (const auto& [from, level] : {std::pair{8, 19}, {9, 10}, {17, 18}}) {
            Harness app;
            app.play({{"qualifier-minutes", "5"}, {"start-level", std::to_string(from)}});
            QVERIFY(mashStartUntil(app, Stage::LevelMenu));
            app.frames(5);
            app.perform({Buttons{Button::Right}, Buttons{Button::A, Button::Start}, Buttons{}});
            QVERIFY(mashStartUntil(app, Stage::Playing));
            QCOMPARE(app.state().progress.level, level);
        }
    }

    void aClockThatIsFarOutStopsNothing() {
        for (const auto& [clock, date] : {std::pair<std::int64_t, std::int64_t>{-86'400'000, 0},
                                          {300'000'000'000'000, 253'402'300'799'999}}) {
            QCOMPARE(dateFrom(spellDate(clock)), date);
            Harness app;
            app.services().calendar.systemDate = [now = clock] { return now; };
            app.play(nearTheBar());
            QVERIFY(mashStartUntil(app, Stage::Rocket));
            const auto games = app.quit();
            QCOMPARE(games.size(), 1U);
            QCOMPARE(games[0].entry.startedAt, date);
            QCOMPARE(games[0].entry.qualifier, date);
            QVERIFY(reproduces(games[0]));
        }
    }

    void thereIsNoRetryNoLatchingAndNoPeeking() {
        Harness app;
        app.settings().scoreDisplay = ScoreDisplay::Capped;
        app.play(nearTheBar());
        QVERIFY(mashStartUntil(app, Stage::Playing));
        app.tap(Action::Left);
        app.frames();
        app.tap(Action::Retry);
        QCOMPARE(app.replay().inputs, std::vector{Buttons{}});
        QCOMPARE(app.scene().score.value, "0990000");
        QVERIFY(app.scene().view.well != Well{});

        app.perform({Buttons{Button::Select, Button::Start}, Buttons{Button::Select, Button::A}});
        QCOMPARE(app.live().game().frame(), 3);
        QVERIFY(app.state().paused);
        QCOMPARE(app.scene().view.well, Well{});
        QVERIFY(!app.scene().view.falling && !app.scene().view.next);
    }

    void theCurtainCannotBeSkipped() {
        Harness app;
        app.play({{"qualifier-minutes", "5"}, {"start-level", "29"}});
        QVERIFY(mashStartUntil(app, Stage::Playing));
        QVERIFY(app.framesUntil([&app] { return app.state().over(); }));
        int frames = 0;
        for (; frames < 200 && stageOf(app) == Stage::Playing; ++frames)
            app.perform({frames % 2 == 0 ? Buttons{Button::Start} : Buttons{}});
        QVERIFY2(frames >= 141 && frames <= 144, qPrintable(QString::number(frames)));
    }

    void aGameUnderWayMayFinishAndAllIsOneResult() {
        Harness app;
        app.play(nearTheBar());
        app.pass(std::chrono::hours(1)); // the clock starts with the first game
        QVERIFY(mashStartUntil(app, Stage::Playing));
        QVERIFY(mashStartUntil(app, Stage::Rocket));
        QCOMPARE(qualifierOf(app).scores().maxouts, 0);
        QVERIFY(mashStartUntil(app, Stage::Playing));
        app.perform(intoTheWell());
        app.pass(std::chrono::minutes(5)); // which stops the game, but not the qualifier's clock
        app.frames();
        app.tap(Action::Start);
        QVERIFY(mashStartUntil(app, Stage::Rocket));
        app.frames(1000);
        QVERIFY(!app.loop().showsResult());
        app.perform({Buttons{Button::Start}, Buttons{}});
        QVERIFY(app.shows("Qualifier result"));
        QCOMPARE(qualifierOf(app).scores().maxouts, 1);
        QCOMPARE(qualifierOf(app).scores().kicker, 990'000);

        const auto games = app.quit();
        const auto qualifiers = Database(app.historyPath()).contents().qualifiers;
        QCOMPARE(qualifiers.size(), 1U);
        QVERIFY(qualifiers[0].completed);
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games[1].figures.score, 1'012'800);
        for (const GameRecord& game : games)
            QVERIFY(game.entry.qualifier == qualifiers[0].startedAt && reproduces(game));
    }

    void theBreakStopsTheClockOnceAndForItsLength() {
        using std::chrono::minutes;
        Harness app;
        Setup setup = nearTheBar();
        setup.set(keys::qualifierBreak, 10);
        app.play(setup);
        const auto minutesLeft = [&app] {
            return app.loop().display().standing->title.section(':', 0, 0).toInt();
        };
        const auto waitInTheMenu = [&app](minutes time) {
            QVERIFY(mashStartUntil(app, Stage::Playing) && mashStartUntil(app, Stage::LevelMenu));
            app.perform({Buttons{Button::Select}, Buttons{}});
            app.pass(time);
            app.frames();
            app.tap(Action::Start); // after so long, the program has stopped itself
        };
        waitInTheMenu(minutes(11));
        QCOMPARE(minutesLeft(), 3);
        waitInTheMenu(minutes(2));
        QCOMPARE(minutesLeft(), 1);
    }

    void theResultListsItsGamesAndOpensThem() {
        Browsing app;
        Setup setup = nearTheBar();
        setup.set(keys::qualifierFormat, QualifierFormat::Best);
        app.play(setup);
        QVERIFY(mashStartUntil(app, Stage::Rocket) && mashStartUntil(app, Stage::Playing));
        app.perform(intoTheWell());
        QVERIFY(mashStartUntil(app, Stage::LevelMenu));
        app.pass(std::chrono::minutes(5));
        app.frames();
        app.tap(Action::Start);
        app.frames(2);
        QVERIFY(app.shows("Best score") && app.shows("Lost to dead games"));
        app.awaitGames(2);
        app.click("See the games");
        QVERIFY(app.shows("Best score: 1,012,800"));
        QCOMPARE(app.column("The qualifier's games", 4), (QStringList{"", "counts"}));
        app.tap(Action::Down);
        app.tap(Action::Start);
        app.await([&app] { return app.window().review().isVisible(); });
        app.tap(Action::Back);
        QVERIFY(app.shows("Games that did not count took"));
        app.quit();
        QCOMPARE(Database(app.historyPath()).contents().qualifiers.at(0).format,
                 QualifierFormat::Best);
    }

    void oneThatIsLeftEarlyShowsItsOwnTermsAtOnce() {
        Browsing app;
        app.await([&app] { return app.services().history.loaded(); });
        Setup setup = nearTheBar();
        setup.set(keys::qualifierFormat, QualifierFormat::Best);
        app.play(setup);
        QVERIFY(mashStartUntil(app, Stage::Rocket));
        app.tap(Action::Back);
        app.tap(Action::Back);
        app.awaitGames(1);
        const std::vector<QualifierTerms> shown = app.services().history.contents().qualifiers;
        QCOMPARE(shown.size(), 1U);
        QCOMPARE(shown[0].minutes, 5);
        QCOMPARE(shown[0].format, QualifierFormat::Best);
    }

    void leavingCompletesItOnlyIfTheTimeIsUp() {
        for (const int minutes : {1, 5}) {
            Harness app;
            app.play(nearTheBar());
            QVERIFY(mashStartUntil(app, Stage::Rocket));
            app.pass(std::chrono::minutes(minutes));
            app.tap(Action::Back);
            QVERIFY(app.playing());
            app.tap(Action::Back);
            QVERIFY(!app.playing());
            app.quit();
            QCOMPARE(Database(app.historyPath()).contents().qualifiers.at(0).completed,
                     minutes == 5);
        }
    }
};

RIGHTWELL_TEST(QualifierTest)

} // namespace rightwell::testing

#include "qualifier_test.moc"
