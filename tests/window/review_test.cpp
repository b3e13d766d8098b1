#include "drills/piece_list.h"
#include "files/files.h"
#include "files/game_files.h"
#include "playback/ghost.h"
#include "screens/history/history_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/keeping.h"
#include "screens/review/review_page.h"
#include "screens/review/timeline.h"
#include "screens/review/transport.h"
#include "support/captures.h"
#include "support/conformance_cases.h"
#include "support/filled_history.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/words.h"
#include "window/browsing.h"
#include "window/virtual_pad.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace rightwell::testing {

/// Watching a game, stepping into it, and what else the history lends to play.
class ReviewTest : public QObject {
    Q_OBJECT

    static constexpr const char* longGame = "nes/start-18-das-transition";

    static const Cursor& place(Browsing& app) { return app.window().review().transport().place(); }
    static const Scene& watched(Browsing& app) { return app.shown<GameScreen>()->scene(); }
    static View stoppedAt(Browsing& app) { return place(app).game().at(place(app).frame()).view; }

    /// Leaves it paused as the piece with this index appears.
    static void watch(Browsing& app, const GameRecord& game, int piece) {
        app.store({game});
        app.browse("Games");
        app.key(Qt::Key_Return);
        app.await([&] { return app.window().review().isVisible(); });
        const GameGrader& grader = app.window().review().grader();
        app.await([&] { return grader.isDone(); });
        app.key(Qt::Key_Home);
        while (place(app).piece() < piece)
            app.key(Qt::Key_Right);
    }

    static void topOut(Browsing& app) {
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
    }

private slots:
    void keysAndTheTimelineMoveThroughTheGame() {
        Browsing app;
        watch(app, recordedGame(longGame, someEvening), 3);
        const Playback& game = place(app).game();
        QCOMPARE(place(app).frame(), game.pieces()[3].frame);
        app.key(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(place(app).frame(), game.pieces()[3].frame - 1);
        app.key(Qt::Key_PageDown);
        QCOMPARE(watched(app).view.lines, game.clears()[0].lines);

        auto* timeline = app.shown<Timeline>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->rect().center());
        QVERIFY(std::abs(place(app).frame() - game.lastFrame() / 2) < game.lastFrame() / 100);
        app.key(Qt::Key_End);
        QCOMPARE(place(app).piece(), std::ssize(game.pieces()) - 12);
        app.key(Qt::Key_Home);
        QCOMPARE(place(app).frame(), 0);
        app.key(Qt::Key_Escape);
        QVERIFY(!app.window().review().isVisible());
    }

    void playbackFollowsTheClockAtTheChosenSpeed() {
        Browsing app;
        watch(app, recordedGame(longGame, someEvening), 1);
        const int from = place(app).frame();
        app.key(Qt::Key_Space);
        app.key(Qt::Key_Up);
        for (int frame = 0; frame < 30; ++frame) {
            const int before = place(app).frame();
            app.frames();
            app.await([&] { return place(app).frame() != before; });
        }
        QVERIFY(std::abs(place(app).frame() - from - 60) <= 2);
    }

    void theBoardIsCopiedAndTheGameSaved() {
        Browsing app;
        const GameRecord game = recordedGame(longGame, someEvening);
        watch(app, game, 3);
        app.key(Qt::Key_C, Qt::ControlModifier);
        const QString board = QGuiApplication::clipboard()->text();
        QCOMPARE(board.size(), 200);
        QCOMPARE(board.count('0'), 200 - 3 * 4);
        app.trigger("Copy the board as an image");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(320, 640));
        app.trigger("Save the game as a file…", app.file("saved.replay"));
        app.await([&] { return app.shows("saved.replay"); });
        QCOMPARE(readGames(app.file("saved.replay")).front().figures, game.figures);
    }

    void aGameAndASessionAreSharedAsPictures() {
        Browsing app;
        watch(app, recordedGame(longGame, someEvening), 3);
        const auto triggerIn = [](QWidget& page, const QString& text) {
            const auto actions = page.findChildren<QAction*>();
            (*std::ranges::find(actions, text, &QAction::text))->trigger();
        };
        triggerIn(app.window().review(), "Copy as a picture");
        const QImage game = QGuiApplication::clipboard()->image();
        QCOMPARE(game.size(), QSize(1200, 630));
        app.trigger("Save as a picture…", app.file("shared.png"));
        QCOMPARE(QImage(app.file("shared.png")).size(), game.size());
        app.key(Qt::Key_Escape);
        app.browse("Overview");
        triggerIn(*app.shown<HistoryPage>(), "Copy as a picture");
        const QImage session = QGuiApplication::clipboard()->image();
        QVERIFY(session.width() == game.width() &&
                session.height() < game.height()); // no chart of one game
    }

    void takeoversAreStoredAndReplayButAreNeverBests_data() {
        QTest::addColumn<bool>("console");
        QTest::newRow("replay") << false;
        QTest::newRow("ngf") << true;
    }

    void takeoversAreStoredAndReplayButAreNeverBests() {
        QFETCH(const bool, console);
        Browsing app;
        writeFile(app.file("console.ngf"), ngfOf(filmed(replayOfCase(longGame))));
        GameRecord parent = console ? readGames(app.file("console.ngf")).front()
                                    : recordedGame(longGame, someEvening);
        parent.entry.mine = false;
        watch(app, parent, 40);
        const View spot = stoppedAt(app);
        app.key(Qt::Key_Return);
        for (int attempt = 0; attempt < 2; ++attempt) {
            QVERIFY(app.loop().countIn() > 0);
            app.frames(app.loop().countIn() - 1);
            QCOMPARE(app.scene().view.score, spot.score);
            QVERIFY(app.scene().view.next == spot.next);
            topOut(app);
            app.tap(attempt == 0 ? Action::Retry : Action::Back);
        }
        QVERIFY(app.window().review().isVisible());
        QCOMPARE(place(app).piece(), 40);
        app.awaitGames(3);
        QVERIFY(!app.logbook().best(RuleSet::Nes, nes::Region::Ntsc, 18));
        const auto games = app.quit();
        QCOMPARE(std::ranges::count_if(games,
                                       [](const GameRecord& game) {
                                           return game.entry.drill->kindName == "takeover" &&
                                                  reproduces(game);
                                       }),
                 2);
    }

    void thePiecesToComeAreTheSameOrFresh() {
        Browsing app;
        watch(app, recordedGame(longGame, someEvening), 5);
        app.key(Qt::Key_Return);
        const std::size_t same = app.live().setup().get(keys::pieces).size();
        app.tap(Action::Back);
        app.trigger("Fresh pieces, when playing from here");
        app.click("Play from here");
        QVERIFY(same > 300);
        QVERIFY(app.live().setup().get(keys::pieces).size() < 10);
    }

    void aSavedSpotIsPlayedFromPractice() {
        Browsing app;
        watch(app, recordedGame(longGame, someEvening), 20);
        const Well well = stoppedAt(app).well;
        app.window().findChild<Keeping*>()->saveSpot("<b>spire</b>");
        app.await([&] { return !app.services().history.contents().drills.empty(); });
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_F1);
        app.window().practice().play("saved:<b>spire</b>", {});
        app.frames();
        QVERIFY(app.scene().view.well == well);
        app.tap(Action::Back);
        QVERIFY(app.shown<QAbstractButton>("<b>spire</b>"));
    }

    void aGameThatNoLongerGivesItsScoreIsFlaggedAndKeepsIt() {
        Browsing app;
        GameRecord game = recordedGame(longGame, someEvening);
        game.figures.score += 1000;
        watch(app, game, 0);
        QVERIFY(app.shows(Words::number(game.figures.score)));
        const GameRecord stored = app.quit().front();
        QVERIFY(stored.entry.flagged);
        QCOMPARE(stored.figures.score, game.figures.score);
    }

    void paceRacesTheBestGame() {
        Browsing app;
        app.store({recordedGame(longGame, someEvening)});
        app.play({{"start-level", "18"}, {"pace-best", "yes"}});
        app.await([&] {
            app.frames();
            return app.scene().figures[int(LiveFigure::Pace)].has_value();
        });
        QCOMPARE(app.scene().figures[int(LiveFigure::Pace)]->note, "your best");
    }

    void transitionStartsFromTheStackOfAStoredGame() {
        Browsing app;
        const GameRecord game = recordedGame(longGame, someEvening);
        app.store({game});
        app.settings().drillSetups["transition"] = toQString(
            writeReplay({{{"start-level", "18"}, {"transition", "5"}, {"stack", "own"}}, {}}));
        app.window().practice().play("transition", {});
        app.await([&] { return app.playing(); });
        QCOMPARE(toBlockString(app.live().game().view().well), game.figures.stackBeforeTransition);
    }

    void theChanceOfAMaxoutNeedsEnoughGames() {
        for (const int games : {2, 200}) {
            Browsing app;
            app.quit();
            fillHistory(app.historyPath(), games);
            app.open();
            app.awaitGames(games);
            app.settings().layout = PlayLayout::Full;
            watch(app, recordOf(shortGame(1)), 0);
            app.key(Qt::Key_Right, Qt::ShiftModifier);
            const auto chance = [&] { return watched(app).figures[int(LiveFigure::Chance)]; };
            // The history answers in order, so Review has its answer once this has come.
            bool answered = false;
            app.services().history.ask(
                &app.window(), [](const Database&) { return true; },
                [&](bool) { answered = true; });
            app.await([&] { return answered; });
            QCOMPARE(chance().has_value(), games == 200);
            QVERIFY(!chance() || chance()->value.endsWith('%'));
        }
    }

    void aTakeoversScoreIsChartedFromWhereItBegan() {
        const Replay game = replayOfCase(longGame);
        const auto parent = playbackOf(game);
        Replay taken = parent->takeover(100, true);
        taken.inputs = game.inputs;
        const auto playback = playbackOf(taken);
        const Figures figures = playback->at(playback->lastFrame()).figures;
        const auto scores = scoreByLines(*playback);
        QVERIFY(figures.startLines > 0 && figures.lines > figures.startLines);
        QCOMPARE(std::ssize(scores), figures.lines + 1);
        QVERIFY(std::ranges::is_sorted(scores));
    }

    void aNewPadWaitsForTheGameThatIsOpening() {
        Browsing app;
        app.window().review().open(recordedGame(longGame, someEvening));
        VirtualPad pad(app, DPad::Hat);
        app.await([&] { return app.window().review().isVisible(); });
        app.key(Qt::Key_Escape);
        QVERIFY(pad.setUp());
    }
};

RIGHTWELL_TEST(ReviewTest)

} // namespace rightwell::testing

#include "review_test.moc"
