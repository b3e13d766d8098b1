#include "link/guest.h"
#include "link/host.h"
#include "link/link_play.h"
#include "support/suite.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace rightwell::testing {

/// Whom a host lets in, and what it takes from them.
class HostTest : public QObject {
    Q_OBJECT

    using Reason = net::EndReason;

    struct Table {
        net::Time now{};
        net::Host host{{"127.0.0.1", 0}, "RIGHT", RuleSet::Dx, {"Hana"}, [this] { return now; }};
        net::LinkPlay play{[this](const net::LinkMessage& message) { host.send(message); },
                           [] {
                               return Setup{{"game", "dx"}, {"versus", "link"}};
                           }};
        std::vector<std::unique_ptr<net::Guest>> guests = {};

        net::Guest& call(const QString& code, const net::Identity& self = {}) {
            guests.push_back(std::make_unique<net::Guest>(host.addresses().at(0), code, self,
                                                          [this] { return now; }));
            return *guests.back();
        }
        /// A caller that sends just these bytes.
        std::unique_ptr<QTcpSocket> send(const QByteArray& bytes) const {
            auto socket = std::make_unique<QTcpSocket>();
            socket->setProxy(QNetworkProxy::NoProxy);
            socket->connectToHost(QHostAddress::LocalHost, host.addresses().at(0).port);
            socket->write(bytes);
            return socket;
        }
        void pass(int milliseconds) {
            for (int step = 0; step < milliseconds / 10; ++step) {
                now += std::chrono::milliseconds(10);
                host.poll([this](const net::LinkMessage& message) { return play.hear(message); });
                for (const auto& guest : guests)
                    guest->poll([](const net::LinkMessage&) { return std::nullopt; });
                QCoreApplication::processEvents();
            }
        }
    };

    static std::optional<Reason> endOf(const net::Link& link) {
        const auto& end = link.end();
        return end ? std::optional(end->reason) : std::nullopt;
    }
    static QByteArray hello() {
        return net::encode(net::GuestHandshake("RIGHT", net::thisVersion, false).hello());
    }
    /// A caller that knows the code, and then seals each of these lines.
    static std::unique_ptr<QTcpSocket> sendSealed(Table& table, const QByteArray& lines) {
        const net::GuestHandshake handshake("RIGHT", net::thisVersion, false);
        auto socket = table.send(net::encode(handshake.hello()));
        table.pass(500);
        const auto challenge = std::get<net::Challenge>(net::decode(socket->readLine()).value());
        net::Cipher cipher = handshake.keysAfter(challenge).value().cipher;
        socket->write(cipher.seal(net::encode(net::Introduction{"", "token"})));
        for (const QByteArray& line : lines.trimmed().split('\n'))
            socket->write(cipher.seal(line));
        return socket;
    }

private slots:
    void aWrongCodeGetsNowhereAndGuessesAreSlowed() {
        Table table;
        for (int guess = 0; guess < 8; ++guess)
            table.call("WRONG" + QString::number(guess));
        const auto refused = [&table] {
            return std::ranges::count_if(
                table.guests, [](const auto& guest) { return endOf(*guest) == Reason::WrongCode; });
        };
        table.pass(900);
        QCOMPARE(refused(), 1);
        table.pass(9100); // the others come after 1, 3, 7 and 11 seconds
        QCOMPARE(refused(), 4);
        QVERIFY(!table.host.hasMet());
        const net::Guest& friendly = table.call("RIGHT", {"Gus"});
        table.pass(20'000);
        QCOMPARE(refused(), 8);
        QCOMPARE(table.host.rivalName(), "Gus");
        QCOMPARE(friendly.rivalName(), "Hana");
    }

    void versionsRefuseEachOtherByName() {
        Table table;
        const net::Guest& guest = table.call("RIGHT", {"Gus", "9.1.0 (link 4)"});
        table.pass(500);
        QCOMPARE(endOf(guest), Reason::OtherVersion);
        QCOMPARE(guest.end().value().detail, net::thisVersion);
        QCOMPARE(table.host.lastRefusal().value().detail, "9.1.0 (link 4)");
        QVERIFY(!table.host.hasMet() && !table.host.end());
    }

    void aProgramOfTheFirstProtocolIsRefusedInWordsThatItReads() {
        Table table;
        const auto old =
            table.send("{\"type\":\"hello\",\"version\":\"0.1.0 (link 1)\",\"name\":\"\","
                       "\"code\":\"RIGHT\",\"token\":\"t\"}\n");
        table.pass(500);
        QVERIFY(net::decode(old->readLine()) ==
                net::LinkMessage(net::Goodbye{Reason::OtherVersion, net::thisVersion}));
        QCOMPARE(table.host.lastRefusal().value().detail, "0.1.0 (link 1)");
    }

    void aHandshakeIsAGuessEvenIfItIsNeverFinished() {
        Table table;
        std::vector<std::unique_ptr<QTcpSocket>> callers(8);
        std::ranges::generate(callers, [&table] { return table.send(hello()); });
        table.pass(5000); // they are answered after 0, 1, 3 and 7 seconds
        QByteArray answers;
        for (const auto& caller : callers)
            answers += caller->readAll();
        // Nothing sealed, against which a code could be tried, comes before the guest's proof.
        QCOMPARE(answers.count('\n'), 3);
        QCOMPARE(answers.count("challenge"), 3);
    }

    void oneWhoPosesAsTheHostGetsFewGuesses() {
        QTcpServer impostor;
        QVERIFY(impostor.listen(QHostAddress::LocalHost));
        net::Time now{};
        net::Guest guest({"127.0.0.1", impostor.serverPort()}, "RIGHT", {}, [&now] { return now; });
        std::unique_ptr<net::Connection> call;
        int guesses = 0;
        for (; !guest.end(); now += std::chrono::milliseconds(10)) {
            guest.poll({});
            QCoreApplication::processEvents();
            if (QTcpSocket* socket = impostor.nextPendingConnection())
                call = std::make_unique<net::Connection>(socket);
            const auto message = call ? call->receive(now) : std::nullopt;
            if (message) {
                call->send(net::HostHandshake::answering(std::get<net::Hello>(*message), "GUESS",
                                                         net::thisVersion)
                               .value()
                               .challenge);
            } else if (call && call->hasFailed()) {
                ++guesses; // the guest's proof, which tells whether the guess was right
                call.reset();
            }
        }
        QVERIFY2(guesses >= 5 && guesses <= 11, qPrintable(QString::number(guesses)));
    }

    void aThirdPlayerCannotTakeAFriendsPlace() {
        Table table;
        const net::Guest& first = table.call("RIGHT", {"Gus"});
        table.pass(500);
        const net::Guest& namesake = table.call("RIGHT", {"Gus"});
        table.pass(2000);
        QCOMPARE(endOf(namesake), Reason::Busy);
        QVERIFY(!first.end());
        QVERIFY(!table.host.end() && !table.host.takeFreshStart());
    }

    void strangersNonsenseDoesNotKeepAFriendOut() {
        Table table;
        std::vector<std::unique_ptr<QTcpSocket>> strangers;
        for (int round = 0; round < 6; ++round) {
            for (const QByteArray& bytes :
                 {QByteArray(), QByteArray("GET / HTTP/1.1\r\n\r\n"), QByteArray(200'000, 'x'),
                  net::encode(net::WantMatch{})})
                strangers.push_back(table.send(bytes));
        }
        table.pass(500);
        const net::Guest& guest = table.call("RIGHT");
        table.pass(11'000);
        QVERIFY(guest.hasMet() && !table.host.end() && !table.play.rivalWantsMatch());
        for (const auto& stranger : strangers)
            QCOMPARE(stranger->state(), QTcpSocket::UnconnectedState);
    }

    void aGuestWhoBreaksTheRulesLosesOnlyTheLink_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray want = net::encode(net::WantMatch{});
        QTest::newRow("too long") << QByteArray(want).insert(1, net::longestMessage, ' ');
        QTest::newRow("too many")
            << net::encode(net::Heartbeat{}).repeated(2 * net::MessageReader::messagesAtOnce);
        QTest::newRow("no JSON") << QByteArray("{\n");
        QTest::newRow("confirms what was never sent") << net::encode(net::Heartbeat{99});
        QTest::newRow("a frame before the match") << net::encode(SeatFrame{});
        QTest::newRow("a frame before it is ready") << QByteArray(want + net::encode(SeatFrame{}));
        QTest::newRow("ready for a later round")
            << QByteArray(want + net::encode(net::ReadyForRound{5}));
        QTest::newRow("chooses the match")
            << net::encode(net::StartMatch{{{"game", "gb"}, {"versus", "link"}}});
        QTest::newRow("two profiles") << net::encode(ProfileCard{"A", 1}).repeated(2);
    }

    void aGuestWhoBreaksTheRulesLosesOnlyTheLink() {
        QFETCH(QByteArray, bytes);
        Table table;
        table.play.wantMatch();
        const auto guest = sendSealed(table, bytes);
        table.pass(2000);
        QCOMPARE(endOf(table.host), Reason::BadMessage);
        const auto later = table.send(hello());
        QVERIFY(!later->waitForConnected()); // nothing listens any more
    }

    void aHostCannotChooseMoreThanTheTermsOfAMatch() {
        const Setup plain{{"versus", "link"}, {"seed", "123456"}, {"start-level", "19"}};
        QVERIFY(net::decode(net::encode(net::StartMatch{plain})) ==
                net::LinkMessage(net::StartMatch{plain}));
        for (const KeyValue& extra :
             {KeyValue{"speed", "25"}, KeyValue{"drill-name", "mine"}, KeyValue{"rival-name", "x"},
              KeyValue{"date", "2001-01-01T00:00:00Z"}, KeyValue{"versus", "player"},
              KeyValue{"score", "999999"}}) {
            Setup setup = plain;
            setup.setText(extra.key.text, extra.text);
            QVERIFY2(!net::decode(net::encode(net::StartMatch{setup})), extra.text.c_str());
        }
    }

    void aNameIsOneShortLineOfText() {
        Table table;
        table.call("RIGHT",
                   {QString::fromUtf8(" <b>A\n") + QChar(0x202E) + "na</b>; %1 and so on and on"});
        table.pass(500);
        QCOMPARE(table.host.rivalName(), "<b>A na</b>; %1 and");
    }

    void aGuestGivesUpWhereNobodyHosts() {
        Table table;
        const net::Address address = table.host.addresses().at(0);
        const net::Host second(address, "X", RuleSet::Nes, {}, [] { return net::Time{}; });
        QCOMPARE(endOf(second), Reason::CannotListen);
        // The first is never polled, and so never answers.
        net::Guest guest(address, "RIGHT", {}, [&table] { return table.now; });
        for (; table.now < std::chrono::seconds(37); table.now += std::chrono::seconds(1))
            guest.poll({});
        QCOMPARE(endOf(guest), Reason::NoAnswer);
    }
};

RIGHTWELL_TEST(HostTest)

} // namespace rightwell::testing

#include "host_test.moc"
