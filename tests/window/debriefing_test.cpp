#include "coaching/grading.h"
#include "player/self_play.h"
#include "results/debrief_view.h"
#include "results/ending_view.h"
#include "screens/review/review_page.h"
#include "screens/review/transport.h"
#include "setup/game_options.h"
#include "support/suite.h"
#include "text/debrief_words.h"
#include "text/words.h"
#include "window/browsing.h"

#include <QTableView>

namespace rightwell::testing {

/// From the end of an attempt to its debrief, and from there to that spot.
class DebriefingTest : public QObject {
    Q_OBJECT

    static constexpr coach::Hands hands{15};
    static constexpr int goodPieces = 14;

    static Setup transition() {
        return {{"start-level", "18"},
                {"transition", "5"},
                {"survive-lines", "10"},
                {"survive-stop", "yes"}};
    }
    /// Goes on with the game on the screen by the keys, as `steer` says.
    static void play(Harness& app, coach::Stop stop,
                     const coach::Steer& steer = coach::bestInputs) {
        app.playUntil([&] { return app.loop().countIn() == 0; });
        const Replay sofar = app.replay();
        const Replay whole = coach::playOn(sofar, coachWeights(), hands, stop, steer);
        app.perform({whole.inputs.begin() + std::ssize(sofar.inputs), whole.inputs.end()});
    }
    static std::vector<Buttons> worstInputs(coach::Advisor& advisor,
                                            const coach::Situation& situation) {
        auto advice = advisor.advise(situation, 0);
        // Pieces that are left in the middle would mean giving up.
        std::erase_if(
            advice, [](const coach::Advice& one) { return one.position().x == nes::Position{}.x; });
        return advice.empty() ? std::vector<Buttons>()
                              : advisor.inputsTo(situation, advice.back().position());
    }
    static std::optional<DebriefCard> cardOf(Browsing& app) {
        app.await([&] {
            return !app.loop().mode()->result().value().debrief.value().sentence.isEmpty();
        });
        return app.loop().mode()->result().value().debrief;
    }
    static DebriefCard die(Browsing& app) {
        play(app, {.pieces = goodPieces});
        play(app, {}, worstInputs);
        app.playUntil([&] { return !app.services().controls.inGame(); });
        return cardOf(app).value();
    }
    static void useTheTestsHands(Harness& app) {
        app.settings().coachHertz = hands.hertz;
        app.settings().coachReaction = hands.reaction;
    }

private slots:
    void aSetOfAttemptsGoesFromADebriefToItsSpotAndEndsInASummary() {
        Browsing app;
        useTheTestsHands(app);
        app.settings().attemptsInASet = 3;
        app.play(transition());
        QVERIFY(app.scene().caption.contains("attempt 1 of 3"));
        const QRect well = app.window().playPage().boxes().well;
        play(app, {});
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        QVERIFY(app.state().progress.lines >= 140 && app.shows("Survived"));
        QVERIFY(cardOf(app).value().howOften.isEmpty());
        QVERIFY(app.shown<DebriefView>() && app.shown<EndingView>()->shown().hasConfetti);
        QVERIFY(app.shows("Danger, piece by piece"));

        app.click("Next attempt");
        const DebriefCard card = die(app);
        QCOMPARE(app.window().playPage().boxes().well, well);
        const int turned = card.piece.value();
        QVERIFY(turned >= goodPieces && turned <= goodPieces + 2);
        QVERIFY(card.board && card.board->crossed && card.board->advice);
        QVERIFY(app.shows("pieces before the end") && app.shows("Next time") &&
                card.howOften.isEmpty());
        const auto lost = coach::turnsOf(app.replay());

        app.tap(Action::Down);
        app.tap(Action::Start);
        QVERIFY(app.scene().caption.contains("playing from here"));
        QCOMPARE(coach::Stack::of(app.live().game().well()), lost[turned - 3].situation.stack);
        play(app, {.pieces = 25});
        QVERIFY(app.shows("Got through"));
        const auto again = coach::turnsOf(app.replay());
        for (std::size_t i = 0; i < 6; ++i)
            QCOMPARE(again[i].situation.next, lost[turned - 3 + i].situation.next);

        app.click("Back to the drill");
        QVERIFY(app.scene().caption.contains("attempt 3 of 3"));
        const QString cause = die(app).passage.at(1).what;
        app.click("See the set");
        app.frames();
        QVERIFY(app.shows("Survived 1 of 3") && app.shows(cause) && app.shows("your first set"));
        const DebriefCard ofSet = app.loop().mode()->result().value().debrief.value();
        QVERIFY(app.shown<DebriefView>() && app.shows("Next time") && ofSet.passage.size() == 2);
        QVERIFY(app.shows("attempt 2") && app.shows("attempt 3") && !app.shows("attempt 1"));
        app.click("Another set");
        QVERIFY(app.scene().caption.contains("attempt 1 of 3"));

        app.tap(Action::Back);
        app.await([&] {
            return app.logbook().games().size() == 4 && app.logbook().games().back().graded;
        });
        app.browse("Sessions");
        app.shown<QTableView>("Sessions")->selectRow(0);
        QVERIFY(app.shows("What ended its games") && app.shows(cause));
        app.browse("Games");
        app.choose("Cause", DebriefWords::of(app.logbook().games().back().death()));
        QVERIFY(!app.column("Games", 0).isEmpty() && app.column("Games", 0).size() < 4);
    }

    void aDeathIsShownAsAPassageWithItsDangerAndRetryStillWorks() {
        Browsing app;
        useTheTestsHands(app);
        app.play(transition());
        const DebriefCard card = die(app);
        QVERIFY(card.passage.size() >= 3 && card.passage[1].isSpot);
        QVERIFY(card.passage[0].danger < card.passage[1].danger);
        QVERIFY(app.shows("the turning point") && app.shows(card.rule));
        QCOMPARE(Words::chance(0.999), "99%");
        QVERIFY(card.fall.size() > 5 && card.fall.back() == card.board.value().crossed);
        app.tap(Action::Retry);
        QVERIFY(!app.live().over() && !app.shows("the turning point"));
    }

    void aGameThatWasGivenUpShowsNothingOfTheHeapAfterIt() {
        Browsing app;
        useTheTestsHands(app);
        app.play({{"start-level", "18"}});
        play(app, {.pieces = goodPieces});
        app.playUntil([&] { return app.loop().showsResult(); });
        const DebriefCard card = cardOf(app).value();
        QCOMPARE(card.title, "Gave up");
        QVERIFY(card.board.value().well.height() < 10 && std::ssize(card.danger) <= goodPieces + 1);
    }

    void aGameThatWasNeverSteeredShowsTheStackThatItBeganWith() {
        Browsing app;
        app.play({{"start-level", "18"}, {"transition", "5"}, {"stack", "clean"}});
        app.await([&] { return app.playing(); });
        const Well first = app.live().game().well();
        app.playUntil([&] { return app.loop().showsResult(); });
        const DebriefCard card = cardOf(app).value();
        QVERIFY(first.height() > 0);
        QCOMPARE(toBoardString(card.board.value().well), toBoardString(first));
        QVERIFY(card.danger.empty());
        QVERIFY(app.shows("did not steer any piece") && !app.shows("still healthy"));
    }

    void aGameThatIsPlayedOnEarnsNoRocket() {
        Browsing app;
        Replay start{{{"start-level", "19"}, {"score", "200000"}}, {}};
        for (const bool isOwn : {true, false}) {
            app.services().launcher.play(start);
            app.playUntil([&] { return app.loop().showsResult(); });
            QCOMPARE(app.loop().mode()->result().value().verdict.ending.has_value(), isOwn);
            start = playbackOf(app.replay())->takeover(1, true);
        }
    }

    void reviewOpensAtTheTurningPoint() {
        Browsing app;
        useTheTestsHands(app);
        app.play(transition());
        const DebriefCard card = die(app);
        app.click("Review");
        app.await([&] { return app.window().review().isVisible(); });
        QCOMPARE(app.window().review().transport().place().piece(), card.piece);
    }

    void aRetryDoesNotWaitForTheCoach() {
        Browsing app;
        app.play({{"start-level", "29"}});
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        QVERIFY(!app.shown<DebriefView>());
        app.tap(Action::Retry);
        QVERIFY(!app.live().over());
        app.await(
            [&] { return !app.logbook().games().empty() && app.logbook().games().front().graded; });
        QVERIFY(!app.loop().showsResult() && !app.shown<DebriefView>());
    }
};

RIGHTWELL_TEST(DebriefingTest)

} // namespace rightwell::testing

#include "debriefing_test.moc"
