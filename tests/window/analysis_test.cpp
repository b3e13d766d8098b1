#include "coaching/grading.h"
#include "player/simulated_player.h"
#include "screens/analysis/analysis_board.h"
#include "screens/analysis/analysis_page.h"
#include "screens/editor/editor_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/coach_panel.h"
#include "screens/review/mistakes_of_game.h"
#include "screens/review/review_page.h"
#include "screens/review/transport.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "window/browsing.h"
#include "window/menus.h"

#include <QApplication>
#include <QMenu>

namespace rightwell::testing {

class AnalysisTest : public QObject {
    Q_OBJECT

    static CoachPanel& reviewAGameWithSlips(Browsing& app) {
        Replay game = coach::simulate(coach::seededStart(1, 15), coachWeights(),
                                      coach::Person::onRung(3, {12}), 1, {.pieces = 40});
        game.setup.remove(keys::assists);
        app.settings().coachHertz = 12;
        app.window().review().open(recordOf(game));
        app.await(
            [&] { return app.shown<CoachPanel>() && !app.shown<CoachPanel>()->grades().empty(); });
        return *app.shown<CoachPanel>();
    }
    static const View& viewOf(Browsing& app) { return app.shown<AnalysisBoard>()->view(); }
    static int pieceReviewed(Browsing& app) {
        return app.window().review().transport().place().piece();
    }
    static void pad(Harness& app, Action action) {
        app.services().controls.set(Device::Pad, action, true);
        app.services().controls.set(Device::Pad, action, false);
    }

private slots:
    void aClickedMistakeIsAnalysedAsReviewGradedIt() {
        Browsing app;
        const CoachPanel& panel = reviewAGameWithSlips(app);
        auto* list = app.shown<MistakesOfGame>();
        QVERIFY(list->topLevelItemCount() > 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(1)).center());
        const coach::Grade grade = *panel.gradeOf(pieceReviewed(app));
        QVERIFY(grade.mark >= coach::Mark::Mistake);
        app.type("a");
        QCOMPARE(viewOf(app).advice, grade.better.cells());
        QCOMPARE(viewOf(app).crossed, grade.played.cells());
        QVERIFY(app.shown<ChoiceTable>()->topLevelItemCount() >= 5 && app.shows("In the game"));

        const Well before = viewOf(app).well;
        app.tap(Action::Start);
        QVERIFY(app.shows("Your last move · Best") && viewOf(app).well != before);
        app.key(Qt::Key_Backspace);
        QCOMPARE(viewOf(app).well, before);
        app.tap(Action::Back);
        QCOMPARE(pieceReviewed(app), grade.piece);
    }

    void gradesAreKeptAcrossShowMe() {
        Browsing app;
        const CoachPanel& panel = reviewAGameWithSlips(app);
        const auto grades = panel.grades();
        app.type("s");
        app.await([&] { return panel.isHidden(); });
        bool wasGradedAtOnce = false;
        const QObject receiver;
        connect(&app.window().review(), &ReviewPage::opened, &receiver,
                [&] { wasGradedAtOnce = panel.grades() == grades; });
        app.tap(Action::Back);
        app.await([&] { return panel.isVisible(); });
        QVERIFY(wasGradedAtOnce && app.shown<MistakesOfGame>()->topLevelItemCount() > 1);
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
            QVERIFY(
                app.shows(QString("Find the better move: %1 of %2").arg(position).arg(positions)));
            QVERIFY(!viewOf(app).advice && app.shown<ChoiceTable>()->topLevelItemCount() == 0);
            pad(app, Action::Left);
            pad(app, Action::Start);
            QVERIFY(viewOf(app).advice && app.shows("Your try"));
            QCOMPARE(app.shows("You found"), position == positions);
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
        focusRow(app, "Analyse");
        app.tap(Action::Start);
        const nes::Position tetris{Piece::I, 1, 0, 18};
        QVERIFY(viewOf(app).advice && viewOf(app).advice != tetris.cells());
        for (int speed = 0; speed < 5; ++speed)
            app.tap(Action::Select);
        QCOMPARE(viewOf(app).advice, tetris.cells());

        auto* board = app.shown<AnalysisBoard>();
        if (viewOf(app).falling.value().cells[0].y == viewOf(app).falling.value().cells[3].y)
            QTest::mouseClick(board, Qt::RightButton, {}, board->placeOf({4, 4}));
        QTest::mouseClick(board, Qt::LeftButton, {}, board->placeOf({0, 18}));
        QVERIFY(app.shows("Your last move · Best"));
        QCOMPARE(viewOf(app).lines, 144);
        app.tap(Action::Back);
        QVERIFY(app.shown<EditorPage>());
    }
};

RIGHTWELL_TEST(AnalysisTest)

} // namespace rightwell::testing

#include "analysis_test.moc"
