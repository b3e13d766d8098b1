#include "link/guest.h"
#include "modes/drill_menu.h"
#include "modes/link_mode.h"
#include "screens/join/join_page.h"
#include "screens/practice/practice_page.h"
#include "screens/review/review_page.h"
#include "settings/profiles.h"
#include "support/linked_pair.h"
#include "support/suite.h"
#include "window/browsing.h"

#include <QLineEdit>
#include <QListWidget>

namespace rightwell::testing {

/// Two real windows, each with its own history, and real sockets between them.
class LinkWindowsTest : public QObject {
    Q_OBJECT

    struct Two {
        Browsing host;
        Browsing guest;
        std::unique_ptr<Relay> relay;

        Two() {
            host.settings().hostAddress = guest.settings().hostAddress = "127.0.0.1:0";
            host.settings().playerName = "<b>Hana";
            guest.settings().playerName = "Gus & %1";
        }
        const net::Host& listener() {
            return *dynamic_cast<const LinkMode&>(*host.loop().mode()).host();
        }
        void meet(const Setup& match) {
            host.services().launcher.host(match);
            relay = std::make_unique<Relay>(listener().addresses().at(0).port, 1);
            guest.services().launcher.join({"127.0.0.1", relay->port()}, listener().code());
        }
        void pass() {
            QCoreApplication::processEvents();
            if (relay)
                relay->poll(host.services().clock.now());
        }
        bool framesUntil(const std::function<bool()>& done) {
            for (int frame = 0; frame < 3600 && !done(); ++frame) {
                host.frames();
                guest.frames();
                pass();
            }
            return done();
        }
        /// Both say "ready" on the first sign that they see, before they have met.
        bool beginRound() {
            for (Browsing* side : {&host, &guest})
                side->perform({{Button::A}, {}}); // even the very first frame hears it
            return framesUntil([this] { return isPlaying(host) && isPlaying(guest); });
        }
        /// Each pushes Down or stays still, until the match is over.
        void playOut(Browsing& pusher) {
            for (int frame = 0;
                 frame < 30'000 && !(host.loop().showsResult() && guest.loop().showsResult());
                 ++frame) {
                for (Browsing* side : {&host, &guest}) {
                    if (side->loop().showsResult())
                        side->perform({Buttons{}});
                    else if (!isPlaying(*side))
                        side->perform({frame % 2 == 0 ? Buttons{Button::A} : Buttons{}});
                    else
                        side->perform({side == &pusher && frame % 20 != 0 ? Buttons{Button::Down}
                                                                          : Buttons{}});
                }
                pass();
            }
        }
    };

    static bool isPlaying(Harness& app) {
        return app.loop().game() &&
               app.live().playthrough().match()->status().stage == Match::Stage::Playing;
    }
    static const SeatScene& seat(Harness& app, int index) {
        return app.scene().match.value().seats[index];
    }
    static bool isListening(const net::Address& address) {
        QTcpServer server;
        return !server.listen(QHostAddress(address.host), address.port);
    }

private slots:
    void bothHistoriesGiveTheSameRounds_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"nes-match", "gb-match", "dx-match"})
            QTest::newRow(id) << id;
    }

    void bothHistoriesGiveTheSameRounds() {
        QFETCH(QString, id);
        Two two;
        two.host.settings().lastMatch = id;
        two.meet(DrillMenu::lastMatch(two.host.settings()));
        QVERIFY(two.beginRound());
        QCOMPARE(seat(two.guest, 1).heading.label, "<B>HANA");
        two.playOut(two.guest);
        // On the NES, pushing earns the higher score. Elsewhere it tops out first.
        const bool guestWins = id == "nes-match";
        QVERIFY((guestWins ? two.guest : two.host).shows("You win"));
        const QList<QLabel*> labels =
            (guestWins ? two.host : two.guest).window().findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [guestWins](const QLabel* label) {
            return label->isVisible() && label->textFormat() == Qt::PlainText &&
                   label->text() == (guestWins ? "Gus & %1 wins" : "<b>Hana wins");
        }));

        const GameRecord ours = two.host.quit().at(0);
        const GameRecord theirs = two.guest.quit().at(0);
        QVERIFY(reproduces(ours) && reproduces(theirs));
        QCOMPARE(ours.entry.outcome, Outcome::Finished);
        QCOMPARE(Rival::of(ours.entry.drill->setup).name, "Gus & %1");
        QCOMPARE(ours.figures.roundsWon, theirs.figures.roundsLost);
        const std::vector<Round> rounds = roundsOf(replayFrom(ours.file.bytes));
        const std::vector<Round> mirrored = roundsOf(replayFrom(theirs.file.bytes));
        QCOMPARE(rounds.size(), guestWins ? 3U : 4U);
        QCOMPARE(mirrored.size(), rounds.size());
        for (std::size_t round = 0; round < rounds.size(); ++round) {
            QCOMPARE(rounds[round].winner, int(guestWins));
            for (const int side : {0, 1})
                QVERIFY(rounds[round].parts[side].figures ==
                        mirrored[round].parts[1 - side].figures);
        }
    }

    void aPressShowsInTheNextFrameThoughTheLinkIsDown() {
        Two two;
        two.meet({{"versus", "link"}, {"seed", "123456"}});
        QVERIFY(two.beginRound());
        two.relay->cutUntil(two.host.services().clock.now() + std::chrono::seconds(5), true);
        QVERIFY(two.framesUntil([&] { return seat(two.guest, 1).notice.has_value(); }));
        QCOMPARE(seat(two.guest, 1).notice.value().title, "NO SIGNAL");
        const auto column = [](Harness& app, int index) {
            return seat(app, index).view.falling.value().cells[0].x;
        };
        const int before = column(two.guest, 0);
        two.guest.perform({Buttons{Button::Left}});
        QCOMPARE(column(two.guest, 0), before - 1);
        two.guest.perform({Buttons{}});
        QCOMPARE(column(two.host, 1), before);
        QVERIFY(two.framesUntil([&] { return column(two.host, 1) == before - 1; }));
    }

    void nothingStopsAMatchAndLeavingAsksFirst() {
        Two two;
        two.meet({{"versus", "link"}, {"seed", "123456"}, {"start-level", "18"}});
        QVERIFY(two.beginRound());
        QVERIFY(two.framesUntil([&] {
            return two.host.live().playthrough().begun() && two.guest.live().playthrough().begun();
        }));
        const net::Address address = two.listener().addresses().at(0);
        two.host.loop().stop(GameLoop::Stop::FocusLost);
        for (const Action action : {Action::Start, Action::Retry, Action::Back})
            two.host.tap(action);
        QCOMPARE(seat(two.host, 0).notice.value().title, "LEAVE");
        const int frame = two.guest.live().playthrough().frame();
        QVERIFY(
            two.framesUntil([&] { return two.guest.live().playthrough().frame() > frame + 60; }));
        QVERIFY(isListening(address));
        two.host.tap(Action::Back);
        QVERIFY(!two.host.playing() && !isListening(address));
        QVERIFY(two.framesUntil([&] { return two.guest.loop().showsResult(); }));
        QVERIFY(two.guest.shows("Your friend has left"));
        QCOMPARE(two.host.quit().at(0).entry.outcome, Outcome::Abandoned);
        QCOMPARE(two.guest.quit().at(0).entry.outcome, Outcome::Interrupted);
    }

    void aBoardThatDiffersIsToldAndTheMatchIsKept() {
        Two two;
        two.host.services().launcher.host(
            {{"versus", "link"}, {"seed", "123456"}, {"start-level", "18"}});
        LinkedPair::Side friendsSide(
            std::make_unique<net::Guest>(two.listener().addresses().at(0), two.listener().code(),
                                         net::Identity{"Gus"},
                                         [&two] { return two.host.services().clock.now(); }),
            nullptr, 1);
        two.host.perform({{Button::A}, {}});
        QVERIFY(two.framesUntil([&] {
            friendsSide.frame();
            return friendsSide.framesPlayed > 200;
        }));
        // The friend's board takes a frame of which the host never hears.
        friendsSide.play.match()->step({Button::Left});
        QVERIFY(two.framesUntil([&] {
            friendsSide.frame();
            return two.host.loop().showsResult();
        }));
        QVERIFY(two.host.shows("Out of step"));
        QCOMPARE(two.host.quit().at(0).entry.outcome, Outcome::Interrupted);
    }

    void aLongDropKeepsTheMatchSoFar() {
        Two two;
        two.meet({{"game", "dx"}, {"versus", "link"}, {"height", "5"}});
        QVERIFY(two.beginRound());
        QVERIFY(
            two.framesUntil([&] { return two.host.live().playthrough().match()->round() == 1; }));
        two.relay->cutUntil(net::Time::max(), true);
        QVERIFY(two.framesUntil(
            [&] { return two.host.loop().showsResult() && two.guest.loop().showsResult(); }));
        QVERIFY(two.host.shows("The link is lost") && two.guest.shows("in your history"));
        const GameRecord ours = two.host.quit().at(0);
        QCOMPARE(ours.entry.outcome, Outcome::Interrupted);
        QCOMPARE(ours.figures.roundsLost, 1);
        QCOMPARE(two.guest.quit().at(0).figures.roundsWon, 1);
    }

    void aFriendWhoseProgramCrashedIsLetBackInAndNobodyElse() {
        Two two;
        two.meet({{"versus", "link"}, {"seed", "123456"}, {"start-level", "18"}});
        QVERIFY(two.beginRound());
        QVERIFY(two.framesUntil([&] { return two.host.live().playthrough().begun(); }));
        two.relay.reset(); // so that no goodbye gets through
        two.guest.tap(Action::Back);
        two.guest.tap(Action::Back);
        const auto joinAs = [&two](const QString& name) {
            two.guest.settings().playerName = name;
            two.guest.services().launcher.join(two.listener().addresses().at(0),
                                               two.listener().code());
        };
        const QString name = two.guest.settings().playerName;
        joinAs("Somebody else");
        QVERIFY(two.framesUntil([&] { return two.guest.loop().showsResult(); }));
        QVERIFY(two.guest.shows("The host is busy") && !two.host.loop().showsResult());
        two.guest.click("Back");

        joinAs(name);
        QVERIFY(two.framesUntil([&] { return two.host.loop().showsResult(); }));
        QVERIFY(two.host.shows("Your friend is back") && two.host.shows("in your history"));
        two.host.click("Rematch");
        QVERIFY(two.beginRound());
        two.playOut(two.guest);
        QVERIFY(two.guest.shows("You win"));
        QList<Outcome> outcomes;
        for (const GameRecord& game : two.host.quit())
            outcomes << game.entry.outcome;
        QVERIFY(outcomes.size() == 2 && outcomes.contains(Outcome::Interrupted) &&
                outcomes.contains(Outcome::Finished));
    }

    void aRematchAndAProfileEachNeedAYes() {
        Two two;
        Profiles::rename(two.host.settings(), 2, "Lefty");
        two.host.settings().sentProfile = 2;
        two.meet({{"versus", "link"},
                  {"seed", "123456"},
                  {"seed-drawn", "yes"},
                  {"first-to", "1"},
                  {"start-level", "18"},
                  {"rival-level", "18"}});
        QVERIFY(two.beginRound());
        const Setup first = two.guest.live().setup();
        two.playOut(two.host);
        QVERIFY(Profiles::visitors(two.guest.settings()).empty());
        two.guest.click("Keep profile Lefty");
        QVERIFY(Profiles::visitor(two.guest.settings(), "Lefty") && two.guest.loop().showsResult());
        // A visit to Review leaves the link as it is.
        two.host.click("Review");
        two.host.await([&] { return two.host.window().review().isVisible(); });
        two.host.tap(Action::Retry);
        QVERIFY(two.host.loop().showsResult());
        two.host.tap(Action::Back);
        two.host.click("Rematch");
        two.guest.await([&] {
            two.host.frames();
            two.guest.frames();
            two.pass();
            return two.guest.shows("wants a rematch");
        });
        QVERIFY(!two.host.loop().game());
        two.guest.click("Rematch");
        QVERIFY(two.beginRound());
        QVERIFY(two.guest.live().setup().get(keys::seed) != first.get(keys::seed));
        QCOMPARE(two.guest.live().setup().get(keys::seed), two.host.live().setup().get(keys::seed));

        two.playOut(two.host);
        QVERIFY(two.guest.scene().hints.contains("retry"));
        two.host.click("Back");
        two.guest.await([&] {
            two.host.frames(); // the relay goes by this clock
            two.pass();
            return two.guest.shows("Your friend has left");
        });
        QVERIFY(!two.guest.scene().hints.contains("retry"));
    }

    void aGuestPicksTheHostFromAListAndTypesTheCode() {
        Two two;
        Browsing& guest = two.guest;
        two.host.settings().playerName = "Findable";
        two.host.settings().keepSetup("gb-match", {{"game", "gb"}, {"versus", "link"}});
        two.host.window().practice().play("gb-match", {});
        QCOMPARE(seat(two.host, 1).notice.value().title, two.listener().code());
        QVERIFY(seat(two.host, 1)
                    .notice.value()
                    .text.contains(two.listener().addresses().at(0).text()));

        guest.window().practice().play("join", {});
        auto* hosts = guest.shown<JoinPage>()->findChild<QListWidget*>();
        const auto found = [hosts] {
            return hosts->findItems("Findable  ·  Game Boy", Qt::MatchStartsWith);
        };
        guest.await([&] {
            two.host.frames(10);
            return !found().isEmpty();
        });
        hosts->setCurrentItem(found().first());
        guest.tap(Action::Start);
        guest.type("wrong");
        guest.tap(Action::Start);
        QVERIFY(two.framesUntil([&] { return guest.loop().showsResult(); }));
        QVERIFY(guest.shows("Wrong code"));
        QVERIFY(seat(two.host, 1).notice.value().text.contains("wrong code"));
        guest.click("Back");
        guest.await([&] {
            two.host.frames(10);
            return !found().isEmpty();
        });
        hosts->setCurrentItem(found().first());
        guest.shown<QLineEdit>("Address")->clear(); // which means the chosen host
        guest.shown<QLineEdit>("Code")->setText(two.listener().code().toLower());
        guest.click("Join");
        QVERIFY(two.beginRound());
        QCOMPARE(guest.live().setup().rules(), RuleSet::GameBoy);
    }
};

RIGHTWELL_TEST(LinkWindowsTest)

} // namespace rightwell::testing

#include "link_test.moc"
