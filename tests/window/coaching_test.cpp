#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "screens/editor/editor_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/review/transport.h"
#include "setup/game_options.h"
#include "storage/backup.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "text/words.h"
#include "window/blemishes.h"
#include "window/browsing.h"
#include "window/menus.h"

namespace rightwell::testing {

class CoachingTest : public QObject {
    Q_OBJECT

    /// An I is dropped flat on a tall stack that was ready for it, and so are some more pieces.
    static void missATetris(Harness& app) {
        app.settings().coachHertz = 12;
        app.play({{"start-level", "18"},
                  {"pieces", "ITOJLSZ"},
                  {"no-first-wait", "yes"},
                  {"board", toHexRows(stackOf(std::vector<std::string>(10, "1111111110")))}});
        app.playUntil([&] { return app.state().dealt[indexOf(Piece::T)] == 1; });
        app.tap(Action::Back);
    }
    static Replay slippingGame() {
        Replay game = coach::simulate(coach::seededStart(1, 15), coachWeights(),
                                      coach::Person::onRung(2, {12}), 1, {.pieces = 60});
        game.setup.remove(keys::assists);
        return game;
    }
    static bool isGraded(Harness& app) {
        const auto& games = app.services().history.logbook().games();
        return !games.empty() && games.front().graded;
    }
    static const View& reviewed(Harness& app) {
        return app.window().review().findChild<PositionBoard*>()->view();
    }

private slots:
    void reviewDrawsTheBetterPlacementAndSaysWhy() {
        Harness app;
        missATetris(app);
        QTRY_VERIFY_WITH_TIMEOUT(!app.services().history.logbook().games().empty(), patience);
        ReviewPage& review = app.window().review();
        review.openStored(app.services().history.logbook().games()[0].id);
        QTRY_VERIFY_WITH_TIMEOUT(review.isVisible() && review.grader().isDone(), patience);
        review.transport().seek(review.transport().place().game().pieces()[0].frame);
        QVERIFY(app.shows("never stood up") && app.shows("costs you about"));
        QCOMPARE(reviewed(app).advice, (nes::Position{Piece::I, 1, 9, 18}.cells()));

        app.type("s");
        QTRY_VERIFY_WITH_TIMEOUT(review.transport().place().game().pieces().size() > 20, patience);
        QCOMPARE(review.transport().place().game().clears().at(0).rows, 4);
        QVERIFY(app.shows("The coach plays on with 12 Hz"));
        app.tap(Action::Back);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("never stood up"), patience);
        QCOMPARE(app.quit().size(), 1U);
    }

    void everyCaptionFitsInASmallWindow() {
        Harness app;
        app.window().resize(app.window().minimumSize());
        ReviewPage& review = app.window().review();
        review.open(recordOf(slippingGame()));
        QTRY_VERIFY_WITH_TIMEOUT(review.grader().isDone(), patience);
        const std::vector<coach::Grade> grades = review.grader().game().grades;
        QVERIFY(std::ranges::any_of(grades, isMisdrop, &coach::Grade::cause));
        for (const coach::Grade& grade : grades) {
            review.transport().seek(review.transport().place().game().pieces()[grade.piece].frame);
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents();
            QCOMPARE(blemishesOf(app.window()), QStringList());
        }
    }

    void aMistakeComesBackUntilItIsPlayedWell() {
        Harness app;
        app.window().practice().play("mistakes", {});
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("No position is due"), patience);
        missATetris(app);
        QTRY_VERIFY_WITH_TIMEOUT(isGraded(app), patience);
        app.window().practice().play("mistakes", {});
        QTRY_VERIFY_WITH_TIMEOUT(app.playing(), patience);
        QVERIFY(app.framesUntil([&] { return app.live().over(); }));
        QVERIFY(app.shows("It will come back.") && app.scene().view.advice);
        QVERIFY(app.scene().hints.contains("next position"));

        app.tap(Action::Retry);
        app.playUntil([&] { return app.loop().countIn() == 0; });
        app.perform(intoTheWell());
        QVERIFY(app.shows("the last of them"));
        const auto games = app.quit();
        QCOMPARE(games.size(), 3U);
        QVERIFY(games[2].entry.drill->kindName == "mistakes" && reproduces(games[2]));
        const Database database(app.historyPath());
        const std::int64_t now = QDateTime::currentMSecsSinceEpoch();
        QVERIFY(dueMistakes(database, now).empty());
        QCOMPARE(dueMistakes(database, now + std::int64_t{24} * 60 * 60 * 1000).size(), 1U);
    }

    void aMistakeCanBeThoughtAboutWithNoClock() {
        Harness app;
        missATetris(app);
        QTRY_VERIFY_WITH_TIMEOUT(isGraded(app), patience);
        app.settings().untimedMistakes = true;
        app.window().practice().play("mistakes", {});
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("Solve: 1 of 1"), patience);
        app.tap(Action::A);
        for (int column = 0; column < 4; ++column)
            app.tap(Action::Right);
        app.tap(Action::Start);
        QVERIFY(app.shows("Best move") && app.shows("It comes back in 1 day."));
        app.tap(Action::Start);
        QVERIFY(app.window().practice().isVisible());
        QCOMPARE(app.quit().size(), 1U);
        QVERIFY(
            dueMistakes(Database(app.historyPath()), QDateTime::currentMSecsSinceEpoch()).empty());
    }

    void gradesWaitForTheGameAndGoIntoBackups() {
        Harness app;
        missATetris(app);
        app.play({});
        QTRY_COMPARE_WITH_TIMEOUT(app.services().history.logbook().games().size(), 1U, patience);
        app.window().grading().goOn();
        QVERIFY(!app.window().grading().isBusy() && !isGraded(app));
        app.tap(Action::Back);
        QTRY_VERIFY_WITH_TIMEOUT(isGraded(app), patience);
        app.quit();
        Database restored(app.historyPath() + ".restored");
        restore(restored, app.historyPath());
        QVERIFY(restored.contents().logbook.games().at(0).graded);
        QCOMPARE(dueMistakes(restored, 0).size(), 1U);
        restored.setDeleted({restored.loggedGame(1).fingerprint}, true);
        restored.purgeDeleted(std::numeric_limits<std::int64_t>::max());
        QCOMPARE(restored.connection().scalar("SELECT count(*) FROM mistakes").toInt(), 0);
    }

    void aHintedGameIsMarkedAndSetsNoBest() {
        Harness app;
        app.window().practice().play("free", {});
        QVERIFY(!app.scene().view.advice);
        app.tap(Action::Back);
        QVERIFY(setRow(app, "Hint", "on"));
        app.tap(Action::Start);
        QVERIFY(app.scene().view.advice && app.scene().caption.contains("with hints for DAS"));
        QVERIFY(app.framesUntil([&] { return app.live().playthrough().begun(); }));
        const Entry entry = app.quit().at(0).entry;
        QVERIFY(entry.drill->assisted && !entry.setsBests());
    }

    void transitionStartsOnAMadeUpStack() {
        Harness app;
        QVERIFY(setRow(app, "Stack", "made up, rough"));
        app.tap(Action::Start);
        QVERIFY(app.state().board.well().height() >= 8);
        QCOMPARE(app.state().progress.lines, 120);
    }

    void theEditorShowsTheCoachAndIsReturnedTo() {
        Browsing app;
        app.window().practice().play("editor", {});
        app.trigger("Show me");
        QTRY_VERIFY_WITH_TIMEOUT(app.window().review().isVisible(), patience);
        app.tap(Action::Back);
        QVERIFY(app.window().findChild<EditorPage*>()->isVisible());
    }

    void aStackIsRefusedWithTrainersThatNeedAnEmptyWell() {
        for (const char* trainer : {"floor", "crunch", "low-stack"}) {
            try {
                validate({{"transition", "5"}, {"stack", "rough"}, {trainer, "5"}});
                QFAIL(trainer);
            } catch (const BadInput& error) {
                QVERIFY(Words::withLabels(error.cause())
                            .startsWith("Stack and " + Words::drill(trainer)));
            }
        }
    }
};

RIGHTWELL_TEST(CoachingTest)

} // namespace rightwell::testing

#include "coaching_test.moc"
