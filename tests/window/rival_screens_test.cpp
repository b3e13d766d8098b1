#include "coaching/grading.h"
#include "drill_options/rival_options.h"
#include "player/self_play.h"
#include "screens/practice/drill_tile.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "settings/profiles.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/suite.h"
#include "window/browsing.h"
#include "window/menus.h"
#include "window/rounds.h"

#include <QLabel>

namespace rightwell::testing {

class RivalScreensTest : public QObject {
    Q_OBJECT

    /// The simulated player plays its whole round beforehand, which is slow under the sanitizers.
    static constexpr const char* shortGames = "lines 10 halt";

private slots:
    void aMatchAgainstTheComputerIsDebriefedRecordedAndReviewed() {
        Browsing app;
        app.play({{"versus", "simulated"},
                  {"linecap", shortGames},
                  {"rival-strength", "300000"},
                  {"seed", "A13BF9"},
                  {"start-level", "18"},
                  {"rival-level", "18"},
                  {"first-to", "2"}});
        beginRound(app);
        QVERIFY(app.framesUntil(
            [&] { return matchOf(app).status().stage == Match::Stage::RoundOver; }));
        QVERIFY(app.shows("Round 1: The computer wins") && app.shows("Tetris rate"));
        app.await([&] {
            emit app.loop().changed();
            return app.shows("did not steer any piece");
        });
        beginRound(app);
        QVERIFY(!app.shows("Round 1"));
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        QVERIFY(app.shows("you have won 0 and lost 1"));
        app.frames(60);
        app.click("Review");
        app.await([&] { return app.window().review().isVisible(); });
        app.key(Qt::Key_M);
        QVERIFY(app.shows("Round 2: The computer wins"));
        app.key(Qt::Key_M, Qt::ShiftModifier);
        QVERIFY(app.shows("Round 1: The computer wins"));
        app.key(Qt::Key_2);
        app.await([&] { return app.window().review().grader().game().grades.size() > 3; });
        QVERIFY(app.shows("Round 1: Computer"));
        const GameGrader& grader = app.window().review().grader();
        QVERIFY(grader.game().grades.front().hasRival && grader.turns().front().situation.rival);
        app.tap(Action::Back);
        app.await([&] { return app.shows("Round 1: The computer wins"); });
        app.tap(Action::Back);
        QVERIFY(app.playing() && app.loop().showsResult()); // Review leads back to the result
        app.click("Back");

        app.awaitGames(1);
        app.browse("Records");
        QCOMPARE(app.column("Rivals", 0), QStringList{"NES · Computer of 300,000"});
        QCOMPARE(app.column("Rivals", 3), QStringList{"0–2"});
        QVERIFY(reproduces(app.quit().at(0)));
    }

    void theRivalsChaseCanBeHurried() {
        Browsing app;
        app.play({{"versus", "simulated"},
                  {"linecap", shortGames},
                  {"seed", "A13BF9"},
                  {"start-level", "19"},
                  {"first-to", "1"}});
        beginRound(app);
        app.perform(coach::playOn(startOfRound(matchOf(app), 0), coachWeights(), {20}, {4}).inputs);
        QVERIFY(app.framesUntil([&] { return matchOf(app).game(0).over(); }));
        QVERIFY(app.scene().match.value().seats[0].notice.value().text.contains("fast forward"));
        const int frame = matchOf(app).frame();
        app.perform({{Button::Down}, {Button::Down}});
        QCOMPARE(matchOf(app).frame(), frame + 32);
        QVERIFY(reproduces(app.quit().at(0)));
    }

    void aComputerLikeYouNeedsYourGames() {
        Browsing app;
        app.settings().keepSetup("nes-computer", {{"versus", "simulated"}, {"seed", "A13BF9"}});
        app.settings().drill = "nes-computer";
        app.quit();
        app.open();
        app.awaitGames(0);
        // The choice is remembered, although it cannot be played yet.
        QVERIFY(setRow(app, "Opponent", "a computer like you"));
        app.window().practice().play("nes-computer", {});
        QVERIFY(!app.playing() && app.shows("needs 5 full games"));
        std::vector<GameRecord> games;
        for (int level = 15; level < 20; ++level)
            games.push_back(recordOf({{{keys::startLevel, level}}, std::vector<Buttons>(3000)},
                                     someEvening + level));
        for (GameRecord& game : games)
            game.figures.idle = false;
        app.store(games);
        app.window().practice().play("nes-computer", {});
        QVERIFY(app.playing());
        beginRound(app);
        QCOMPARE(app.scene().caption.section(" · ", 0, 0), "Computer like you");
    }

    void theBestGamesGhostIsRacedAtEqualLines() {
        Browsing app;
        app.awaitGames(0);
        app.window().practice().play("ghost", {});
        QVERIFY(!app.playing() && app.shows("no full game"));
        app.picture();
        QCOMPARE(app.shown<DrillTile>("Ghost")->picture().wells().size(), 2U);
        const Replay best = replayOfCase("nes/start-18-das-transition");
        app.store({recordedGame("nes/start-18-das-transition", someEvening)});
        app.window().practice().play("ghost", {});
        app.await([&] { return app.playing(); });
        app.playUntil([&] { return app.loop().countIn() == 0; });
        app.perform({best.inputs.begin(), best.inputs.begin() + 3000});
        const MatchScene level = app.scene().match.value();
        QVERIFY(level.seats[0].view.lines > 4);
        QCOMPARE(level.seats[0].view.well, level.seats[1].view.well);
        QCOMPARE(level.seats[1].heading.label, "GHOST");
        app.perform({Buttons{}});
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        // The ghost has scored on since, but not at the player's line count.
        QVERIFY(app.scene().match.value().lead.value.size() <= 3);
        QVERIFY(app.shows("The ghost wins") && app.shows("you have won 0 and lost 1"));
        const auto games = app.quit();
        QVERIFY(reproduces(games.at(1)) && !games.at(1).entry.setsBests());
    }

    void anyGameInReviewCanBeRaced() {
        Browsing app;
        app.window().review().open(recordOf(shortGame(9)));
        app.await([&] { return app.window().review().isVisible(); });
        app.key(Qt::Key_G);
        app.await([&] { return app.playing(); });
        QCOMPARE(app.live().setup().get(keys::ghostScore),
                 Playthrough(shortGame(9)).figures().score);
    }

    void aChaseDownSaysWhatIsLeft() {
        Browsing app;
        app.window().practice().play("chase", {});
        app.await([&] { return app.playing(); });
        app.frames();
        QCOMPARE(app.scene().remarks[0].value().value, "100,000");
        QCOMPARE(app.scene().remarks[1].value().value, "4");
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        QVERIFY(app.shows("Against your rival"));
    }

    void aProfileGoesByFileIntoVsCom() {
        Browsing app;
        Profiles::rename(app.settings(), 1, " Lefty, <i> ");
        auto* options = app.window().findChild<RivalOptions*>();
        options->shareProfile(1, app.file("given.profile"));
        Profiles::rename(app.settings(), 1, {});
        options->openProfile(app.file("given.profile"));
        Profiles::keepVisitor(app.settings(), {"Strong", 2000});
        app.settings().drill = "dx-vs-com";
        app.quit();

        app.open();
        QVERIFY(setRow(app, "Opponent", "like Profile 1") &&
                setRow(app, "Opponent", "like Lefty, <i>"));
        QVERIFY(setRow(app, "Opponent", "like Strong") && app.shows("Strong: Power 2,000"));
        app.tap(Action::Start);
        QCOMPARE(app.live().setup().get(keys::versus), Opponent::Hard);
        app.frames();
        QCOMPARE(app.scene().match.value().seats[1].heading.label, "STRONG");
    }
};

RIGHTWELL_TEST(RivalScreensTest)

} // namespace rightwell::testing

#include "rival_screens_test.moc"
