#include "coaching/grading.h"
#include "coaching/today.h"
#include "drills/catalogue.h"
#include "drills/dig.h"
#include "files/files.h"
#include "games/identity.h"
#include "menus/tile_grid.h"
#include "modes/drill_material.h"
#include "screens/console/console_page.h"
#include "screens/history/history_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/today/grading_bar.h"
#include "screens/today/mistake_list.h"
#include "screens/today/today_page.h"
#include "screens/today/weakness_button.h"
#include "statistics/stack.h"
#include "storage/past_games.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/scenes.h"
#include "support/simulated_history.h"
#include "support/suite.h"
#include "window/browsing.h"
#include "window/menus.h"
#include "window/virtual_pad.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QSpinBox>

namespace rightwell::testing {

class TodayTest : public QObject {
    Q_OBJECT

    static void addAWeakness(Browsing& app) {
        addGradedGames(app.historyPath(), 4, {{12}, {0, 0.15}}, 40);
        app.settings().coachHertz = 12;
        app.settings().coachReaction = 0;
        app.services().history.refresh();
        app.awaitGames(4);
    }
    static void awaitWeaknesses(Browsing& app) {
        app.await([&app] { return app.shows("The habits that cost you most"); });
    }
    static void awaitPlay(Browsing& app) {
        app.await([&app] { return app.playing(); });
    }
    static void awaitResult(Browsing& app) {
        app.playUntil([&app] { return app.loop().showsResult(); }, /*mostMinutes=*/5);
        app.frames(50);
    }
    static void playWell(Browsing& app, VirtualPad& pad) {
        const Replay start = app.replay();
        const Replay game = coach::playOn(start, coachWeights(), {12}, {.pieces = 150});
        pad.perform(std::span(game.inputs).subspan(start.inputs.size()));
    }

private slots:
    void aWholeRoutineByPad() {
        using enum Button;
        Browsing app;
        addAWeakness(app);
        std::optional<VirtualPad> pad(std::in_place, app, DPad::Hat);
        QVERIFY(pad->setUp());
        for (int page = 0; page < 5; ++page)
            pad->tap(Select);
        awaitWeaknesses(app);
        QVERIFY(app.shown<WeaknessButton>()->text().startsWith("Going too far"));
        for (const Button button : {Up, Left, Down, Start}) // ten minutes, in place of twenty
            pad->tap(button);
        awaitPlay(app);
        QCOMPARE(drillOf(app.live().setup()), "tap-quantity");
        awaitResult(app);
        QVERIFY(app.shows("Time is up") && app.shows("Next: Solve my mistakes"));

        pad->tap(B);
        pad.reset();
        app.quit();
        app.open();
        pad.emplace(app, DPad::Hat);
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows("✓"); });
        pad->tap(Start);
        awaitPlay(app);

        QList<int> linesToSurvive;
        for (int attempt = 0; attempt < 60 && !app.shows("Routine done"); ++attempt) {
            app.playUntil([&app] { return app.loop().countIn() == 0; });
            if (app.live().setup().has(keys::transition))
                linesToSurvive << app.live().setup().get(keys::surviveLines);
            if (linesToSurvive.size() <= 2)
                playWell(app, *pad);
            else
                app.steerALittle();
            awaitResult(app);
            pad->tap(Start);
            app.frames();
        }
        QVERIFY(app.shows("Routine done") && app.shows("Tap Quantity") && app.shows("2 of "));
        // Two successes make it harder, and each failure easier.
        QCOMPARE(linesToSurvive.mid(0, 5), (QList{15, 15, 20, 15, 10}));
        pad->tap(Start);
        QVERIFY(!app.playing() && !app.services().history.training().underWay);
        app.await([&app] { return !app.shows("✓"); });
    }

    void aHabitsPictureIsStillAnErrorForTodaysHands() {
        Browsing app;
        addGradedGames(app.historyPath(), 6, coach::Person::onRung(6, {20}), 80);
        const Database database(app.historyPath());
        Today today = Today::of(database, {}, {6, 30}, nes::Region::Ntsc, someEvening);
        today.addPictures(database, someEvening);
        QVERIFY(today.pictures.front());
        for (const std::optional<View>& picture : today.pictures)
            QVERIFY(!picture || (picture->advice && picture->advice != picture->crossed));
    }

    void theGradingBarMovesWithEachGame() {
        Browsing app;
        app.window().grading().setPaused(true);
        app.store({recordOf(shortGame(7), someEvening), recordOf(shortGame(8), someEvening + 1),
                   recordOf(shortGame(9), someEvening + 2)});
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shown<GradingBar>() != nullptr; });
        QVERIFY(app.shown<GradingBar>()->text().endsWith("0 of 3"));
        app.services().history.saveGrades(app.logbook().games().back(),
                                          graded(recordOf(shortGame(9)), {}));
        app.await([&app] { return app.shown<GradingBar>()->text().endsWith("1 of 3"); });
        app.window().grading().setPaused(false);
        app.await([&app] { return app.shown<GradingBar>() == nullptr; });
    }

    void aWeaknessOpensItsExamplesAndItsDrill() {
        Browsing app;
        addAWeakness(app);
        app.key(Qt::Key_F4);
        awaitWeaknesses(app);
        app.tap(Action::Left);
        app.tap(Action::Start);
        QVERIFY(app.shows("Count the columns"));
        app.await([&app] { return app.shown<MistakeList>()->count() > 0; });
        QVERIFY(app.shown<MistakeList>()->item(0)->text().contains("too far"));
        app.tap(Action::Right);
        app.tap(Action::Right);
        app.tap(Action::Start);
        app.await([&app] { return app.window().review().isVisible() && app.shows("too far"); });
        app.tap(Action::Back);
        app.tap(Action::Left);
        app.tap(Action::Left);
        app.tap(Action::Start);
        awaitPlay(app);
        QCOMPARE(drillOf(app.live().setup()), "tap-quantity");
    }

    void aRoutineIsEditedSavedAndShared() {
        Browsing app;
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows("Too few games") && app.shows("Transition"); });
        app.tap(Action::Right);
        app.tap(Action::Start);
        QVERIFY(setRow(app, "Drill", "Closer"));
        stepRow(app, "Length", -4);
        stepRow(app, "Move it", 1);
        QCOMPARE(app.shown<TileGrid>()->marked()->accessibleName(), "2. Closer");
        QTimer::singleShot(0, [] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue("<b>Zoë, 1");
            dialog->accept();
        });
        for (const Action action : {Action::Down, Action::Right, Action::Right, Action::Start})
            app.tap(action);
        app.quit();
        app.open();
        app.await([&app] { return app.services().history.loaded(); });
        const Routine saved = app.services().history.training().routines.at(0);
        QCOMPARE(saved.name, "<b>Zoë, 1");
        QVERIFY(saved.minutes() == 16 && saved.steps.at(1).setup.has(keys::closer));

        Browsing other;
        writeFile(other.file("a.routine"),
                  "\xEF\xBB\xBF" + QByteArray::fromStdString(writeRoutine(saved)));
        writeFile(other.file("b.routine"), "rightwell-routine 1\nstep: 0");
        other.key(Qt::Key_F4);
        for (const char* file : {"a.routine", "a.routine", "b.routine"})
            other.shown<TodayPage>()->openRoutineFile(other.file(file));
        QVERIFY(other.services().history.training().routines == std::vector{saved});
        QVERIFY(other.shows("b.routine:2: a step is"));
    }

    void oneEnterSkipsTheQuestionsAndStartsOnARealisticStack() {
        Browsing app;
        app.window().welcome();
        QVERIFY(app.shows("Welcome"));
        app.tap(Action::Start);
        QVERIFY(app.playing());
        QCOMPARE(app.state().progress, (nes::Progress{18, 120}));
        QVERIFY(app.live().game().well().height() >= 4);
        app.tap(Action::Back);
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows("Too few games"); });
    }

    void aBeginnersAnswersSuitTheDefaults() {
        Browsing app;
        app.window().welcome();
        focusRow(app, "Your best score");
        app.type("31000");
        QVERIFY(setRow(app, "How you move pieces", "holding the direction (DAS)"));
        app.tap(Action::Start);
        QCOMPARE(app.state().progress, nes::Progress{5});
        QCOMPARE(app.settings().goal, (Goal{Goal::Kind::Score, 40'000}));
        QCOMPARE(app.settings().coachHertz, 0);
        app.tap(Action::Back);
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows("min · level 5"); });
    }

    void whereThePlayerPlaysChoosesTheStart() {
        Browsing beginner;
        beginner.window().welcome();
        beginner.tap(Action::Down); // the pad finds its way back from the questions
        beginner.tap(Action::Up);
        beginner.tap(Action::Left);
        beginner.tap(Action::Start);
        QVERIFY(beginner.shows("Moving a piece") && beginner.settings().startLevel == 0);
        beginner.quit();

        Browsing app;
        app.window().welcome();
        chooseTile(app, "I play on a console");
        app.tap(Action::Start);
        QVERIFY(!app.playing() && app.shown<ConsolePage>());
    }

    void aNewcomersTodayIsTheirNextLessons() {
        Browsing app;
        app.settings().startLevel = 0;
        app.awaitGames(0);
        app.services().history.editTraining(
            [](Training& training) { training.learning.passed.emplace("moving", someEvening); });
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows("Your next lessons"); });
        QVERIFY(!app.shows("Transition"));
        app.click("Turning both ways");
        QVERIFY(app.shows("There are two turn buttons"));
        app.key(Qt::Key_F4);
        app.await([&app] { return app.shows("Your next lesson"); });
        app.click("Start");
        awaitPlay(app);
        app.frames(3);
        QVERIFY(app.shows("Turning a piece"));
    }

    void aSmallGoalIsNotPacedAgainstAMillion() {
        Browsing app;
        app.settings().goal = {Goal::Kind::Score, 80'000};
        app.window().practice().play("pace", {});
        QCOMPARE(app.live().setup().get(keys::paceTarget), 100'000);
        app.tap(Action::Back);
        app.window().practice().play("transition", {});
        QVERIFY(!app.live().setup().has(keys::paceTarget));
    }

    void closerAlwaysDealsAWell() {
        const Well flat = stackOf({"1111110000", "1111111110", "1111111110"});
        const Well covered = stackOf({"0000000011", "1111111110", "1011111110", "1111111110"});
        QVERIFY(hasWell(flat) && !hasWell(covered));
        const Setup closer{{keys::closer, 5}, {keys::stack, StackSource::Own}};
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            QCOMPARE(stackFor(closer, {covered, flat}, seed), flat);
            QVERIFY(hasWell(stackFor(closer, {covered}, seed).value()));
        }
    }

    void theDrillsStartOnThePlayersOwnStacksAndMesses() {
        Browsing app;
        app.store({recordedGame("nes/start-18-roll-maxout-past-29", someEvening)});
        addGradedGames(app.historyPath(), 3, coach::Person::onRung(4, {12}), 70);
        const Database database(app.historyPath());
        app.play({{keys::chase, 100'000}, {keys::chaseFrom, 200}, {keys::stack, StackSource::Own}});
        awaitPlay(app);
        QCOMPARE(ownStacksAt(database, 200), std::vector{app.live().game().well()});
        app.tap(Action::Back);
        app.play({{keys::dig, 5}, {keys::stack, StackSource::Messes}});
        awaitPlay(app);
        QVERIFY(app.live().game().well().holes() >= 3);
        QVERIFY(std::ranges::count(ownMesses(database), app.live().game().well()) > 0);
    }

    void theTapCourseEndsInItsReport() {
        Browsing app;
        app.play({{keys::tapCourse, TapCourse::valueFor(4)}, {keys::startLevel, 19}});
        const Buttons right{Button::Right};
        while (!app.live().over()) {
            app.perform({Buttons{Button::A},
                         right,
                         {},
                         {},
                         {},
                         right,
                         {},
                         {},
                         {},
                         right,
                         {},
                         {},
                         {},
                         right,
                         {}});
            app.playUntil([&app] { return app.state().phase != nes::Phase::Control; });
            app.playUntil(
                [&app] { return app.live().over() || app.state().phase == nes::Phase::Control; });
        }
        QVERIFY(app.shows("4 taps right") && app.shows("– / 15.0") &&
                app.shows("Stack cleared on 29"));
    }

    void scoresArePastedAndABestIsTypedIn() {
        Browsing app;
        app.key(Qt::Key_F2);
        QApplication::clipboard()->setText(
            bytesOf(testFile("fixtures/typed/nestrischamps-table.txt")));
        app.awaitGames(0);
        app.click("Paste scores");
        app.await([&app] { return app.shows("2 games will be added"); });
        app.click("Import");
        app.awaitGames(2);
        app.trigger("Type in a best…");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QSpinBox*>()->setValue(888'000);
        dialog->accept();
        app.awaitGames(3);
        app.await([&app] { return app.shows("888,000"); });
        app.window().review().openStored(1);
        app.await([&app] { return app.shows("has no replay"); });
    }

    void aWatchedFolderImportsEachFinishedRecordingOnce() {
        Browsing app;
        app.awaitGames(0);
        const auto put = [&app](int level, int secondsAgo) {
            const QString path = app.file(QString::number(level) + ".replay");
            writeFile(path, QByteArray::fromStdString(writeReplay(shortGame(level))));
            setFileTime(path, QDateTime::currentMSecsSinceEpoch() - 1000LL * secondsAgo);
        };
        const auto lookUntilThereIs = [&app](int level) {
            app.await([&] {
                app.window().watchedFolder().look();
                return std::ranges::count(app.logbook().games(), level, &LoggedGame::startLevel) >
                       0;
            });
        };
        put(1, 60);
        put(2, 0);
        app.settings().watchedFolder = app.file({});
        lookUntilThereIs(1);
        QVERIFY(app.logbook().games().size() == 1 && app.logbook().games()[0].mine);
        app.services().history.setDeleted({app.logbook().games()[0].fingerprint}, true);
        app.awaitGames(0);
        put(2, 60);
        lookUntilThereIs(2);
        QCOMPARE(app.logbook().games().size(), 1U);
    }
};

RIGHTWELL_TEST(TodayTest)

} // namespace rightwell::testing

#include "today_test.moc"
