#include "coaching/grading.h"
#include "engine/misses.h"
#include "nes/rules.h"
#include "player/simulated_player.h"
#include "screens/editor/editor_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "screens/review/timeline.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "text/debrief_words.h"
#include "window/browsing.h"
#include "window/menus.h"

#include <QApplication>
#include <QMenu>

namespace rightwell::testing {

class PositionTest : public QObject {
    Q_OBJECT

    static const GameGrader& reviewAGameWithSlips(Browsing& app, coach::Stop stop = {.pieces = 40},
                                                  int hertz = 12) {
        Replay game = coach::simulate(coach::seededStart(1, 15), coachWeights(),
                                      coach::Person::onRung(3, {hertz}), 1, stop);
        game.setup.remove(keys::assists);
        app.settings().coachHertz = hertz;
        app.window().review().open(recordOf(game));
        const GameGrader& grader = app.window().review().grader();
        app.await([&] { return grader.isDone(); });
        return grader;
    }
    static const View& viewOf(Browsing& app) { return app.shown<PositionBoard>()->view(); }
    static const OutcomeCard::Outcome& outcome(Browsing& app, int side) {
        return app.window().review().findChildren<OutcomeCard*>().at(side)->outcome();
    }
    static int pieceReviewed(Browsing& app) {
        return app.window().review().transport().place().piece();
    }
    static void pad(Harness& app, Action action) {
        app.services().controls.set(Device::Pad, action, true);
        app.services().controls.set(Device::Pad, action, false);
    }

private slots:
    void aLostGameOpensOnItsVerdict() {
        Browsing app;
        const coach::Debrief& debrief = reviewAGameWithSlips(app, {}).game().debrief;
        QCOMPARE(pieceReviewed(app), debrief.spot.value().piece);
        QVERIFY(app.shows(DebriefWords::headline(debrief)));
        QCOMPARE(viewOf(app).crossed, debrief.spot.value().played.cells());
        QVERIFY(!app.window().review().transport().isPlaying());
    }

    void aClickedMistakeStandsBesideTheBetterMoveAndCanBeTried() {
        Browsing app;
        const GameGrader& grader = reviewAGameWithSlips(app);
        auto* timeline = app.shown<Timeline>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->placeOfMistake(1).toPoint());
        const coach::Grade grade = *grader.gradeOf(pieceReviewed(app));
        QVERIFY(grade.mark >= coach::Mark::Mistake);
        QCOMPARE(outcome(app, 0).view.crossed, grade.played.cells());
        QCOMPARE(outcome(app, 1).view.advice, grade.shown().cells());
        QVERIFY(outcome(app, 0).view.ghost && !outcome(app, 0).inputs.empty());

        auto* places = app.shown<PlaceStrip>();
        QVERIFY(places->places().size() >= 5);
        QTest::mouseClick(places, Qt::LeftButton, {}, places->boxOf(1).center());
        QCOMPARE(outcome(app, 1).view.advice, places->places()[1].grade.played.cells());
        app.tap(Action::Up);
        QCOMPARE(outcome(app, 1).view.advice, grade.better.cells());

        app.type("a");
        const Well before = viewOf(app).well;
        app.tap(Action::Start);
        QVERIFY(app.shows("Your last move") && app.shows("Best move") &&
                viewOf(app).well != before);
        app.key(Qt::Key_Backspace);
        QCOMPARE(viewOf(app).well, before);
        app.tap(Action::Back);
        QCOMPARE(pieceReviewed(app), grade.piece);
        QCOMPARE(viewOf(app).crossed, grade.played.cells());
    }

    void withDasTheBetterButtonsHoldAndDoGetThere() {
        Browsing app;
        const GameGrader& grader = reviewAGameWithSlips(app, {.pieces = 60}, 0);
        coach::Advisor advisor(coachWeights(), grader.game().hands);
        int held = 0;
        for (const coach::Turn& turn : grader.turns()) {
            const coach::Situation& now = turn.situation;
            const nes::Position best = grader.gradeOf(turn.piece)->better;
            const auto inputs = coach::heldInputsTo(now.stack, now.falling, best);
            if (!inputs || std::abs(best.x - now.falling.position.x) < 3)
                continue;
            ++held;
            QCOMPARE(coach::choiceOf({turn, false, {}, {}}, best, advisor).inputs, inputs);
            coach::Handling handling{turn.handling.value().atSpawn, *inputs};
            handling.atSpawn.held =
                now.falling.isCharged() ? inputs->front() & sideways : Buttons{};
            QVERIFY(handling.pressesOf(sideways).size() <= 1);
            nes::State state = handling.atSpawn;
            nes::Seams cartridge;
            for (const Buttons buttons : *inputs)
                nes::step(state, buttons, cartridge);
            QCOMPARE(state.position, best);
        }
        QVERIFY(held >= 10);
    }

    void gradesAreKeptAcrossShowMe() {
        Browsing app;
        const GameGrader& grader = reviewAGameWithSlips(app);
        const auto grades = grader.game().grades;
        app.type("s");
        app.await([&] { return !grader.applies(); });
        bool wasGradedAtOnce = false;
        const QObject receiver;
        connect(&app.window().review(), &ReviewPage::opened, &receiver,
                [&] { wasGradedAtOnce = grader.game().grades == grades; });
        app.tap(Action::Back);
        app.await([&] { return grader.applies(); });
        QVERIFY(wasGradedAtOnce && app.shown<PositionBoard>());
    }

    void aPadFindsTheBetterMoveAndSeesTheAnswerOnlyAfterATry() {
        Browsing app;
        const GradedGame game = reviewAGameWithSlips(app).game();
        const auto positions =
            std::ranges::count_if(game.grades, [&game](const coach::Grade& grade) {
                return coach::isWorthFinding(grade, game.debrief);
            });
        QVERIFY(positions > 1);
        pad(app, Action::Start);
        QVERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        for (const Action action : {Action::Down, Action::Down, Action::A})
            pad(app, action);
        for (int position = 1; position <= positions; ++position) {
            QVERIFY(app.shows(QString("Solve: %1 of %2").arg(position).arg(positions)));
            QVERIFY(!viewOf(app).advice && !app.shown<PlaceStrip>());
            pad(app, Action::Left);
            pad(app, Action::Start);
            QVERIFY(viewOf(app).advice && viewOf(app).crossed);
            QCOMPARE(app.shows("You solved"), position == positions);
            pad(app, Action::Start);
        }
        QVERIFY(app.window().review().isVisible());
    }

    void theEditorsPositionIsAnalysedByMouseAndForOtherHands() {
        Browsing app;
        app.settings().coachHertz = 0;
        app.window().practice().play("editor", {});
        const Well well = stackOf(std::vector<std::string>(12, "0111111111"));
        app.shown<EditorPage>()->paste(QString::fromStdString(toBoardString(well)) +
                                       "|19|140|0|4|X.....|");
        app.click("Try it");
        const nes::Position tetris{Piece::I, 1, 0, 18};
        QVERIFY(viewOf(app).advice && viewOf(app).advice != tetris.cells());
        for (int speed = 0; speed < 5; ++speed)
            app.tap(Action::Select);
        QCOMPARE(viewOf(app).advice, tetris.cells());

        auto* board = app.shown<PositionBoard>();
        if (viewOf(app).falling.value().cells[0].y == viewOf(app).falling.value().cells[3].y)
            QTest::mouseClick(board, Qt::RightButton, {}, board->placeOf({4, 4}));
        QTest::mouseClick(board, Qt::LeftButton, {}, board->placeOf({0, 18}));
        QVERIFY(app.shows("Best move"));
        QCOMPARE(viewOf(app).lines, 144);
        app.tap(Action::Back);
        QVERIFY(app.shown<EditorPage>());
    }
};

RIGHTWELL_TEST(PositionTest)

} // namespace rightwell::testing

#include "position_test.moc"
