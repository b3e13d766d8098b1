#include "link/guest.h"
#include "link/host.h"
#include "support/relay.h"
#include "support/suite.h"

#include <QNetworkProxy>

namespace rightwell::testing {

/// How a host is named, and how a guest finds the way to it.
class AddressTest : public QObject {
    Q_OBJECT

    /// A name server that knows one answer.
    static net::Dialler::LookUp answering(const QList<QHostAddress>& addresses, int& timesAsked) {
        return
            [addresses, &timesAsked](const QString&, QObject*, const net::Dialler::Answer& answer) {
                QHostInfo found;
                found.setAddresses(addresses);
                found.setError(addresses.isEmpty() ? QHostInfo::HostNotFound : QHostInfo::NoError);
                ++timesAsked;
                answer(found);
            };
    }

private slots:
    void addressesAndCodesAreReadAsPeopleTypeThem() {
        using net::Address;
        QCOMPARE(Address::from(" 10.0.0.7:5000 ").value().text(), "10.0.0.7:5000");
        QCOMPARE(Address::from("１０．０．０．７：５０００").value().text(), "10.0.0.7:5000");
        QCOMPARE(Address::from("Example.org").value().text(), "example.org:47016");
        QCOMPARE(Address::from("[::1]:80").value().text(), "[::1]:80");
        QCOMPARE(Address::from("2001:DB8::7").value().text(), "[2001:db8::7]:47016");
        QCOMPARE(Address::toListenOn("localhost:1").value().text(), "127.0.0.1:1");
        for (const char* bad : {"", ":80", "a b", "host:65536", "host:x", "me@host", "host/path"})
            QVERIFY2(!Address::from(bad), bad);
        QVERIFY(!Address::toListenOn("example.org:80"));
        QCOMPARE(net::codeFrom(" k7m 4qx\n"), "K7M4QX");
        QCOMPARE(net::codeFrom("ｋ７Ｍ　４ｑｘ"), "K7M4QX");
        QVERIFY(!net::codeFrom(" ") && !net::codeFrom(QString(33, 'x')));
    }

    void anyAddressMeansBothFamilies() {
        for (const char* any : {"0.0.0.0", "::", "[::]:5"})
            QCOMPARE(net::Address::toListenOn(any).value().toBind().protocol(),
                     QAbstractSocket::AnyIPProtocol);
        QCOMPARE(net::Address{"127.0.0.1"}.toBind(), QHostAddress(QHostAddress::LocalHost));
    }

    void aVpnsAddressComesBeforeDockers() {
        QList<net::Network> networks;
        for (const auto& [adapter, address] : {std::pair("lo", "127.0.0.1"),
                                               {"eth0", "fe80::1"},
                                               {"eth0", "2001:db8::7"},
                                               {"eth0", "192.168.1.20"},
                                               {"docker0", "172.17.0.1"},
                                               {"br-5e1f", "172.18.0.1"},
                                               {"vEthernet (WSL)", "172.20.0.1"},
                                               {"tailscale0", "100.64.0.3"}})
            networks.emplace_back(net::Network{adapter, {}}).entry.setIp(QHostAddress(address));
        QStringList listed;
        for (const QNetworkAddressEntry& entry : net::likeliestFirst(networks))
            listed << entry.ip().toString();
        QCOMPARE(listed.join(' '),
                 "192.168.1.20 100.64.0.3 2001:db8::7 172.17.0.1 172.18.0.1 172.20.0.1");
    }

    void aNameThatDoesNotExistIsSaidAtOnce() {
        int timesAsked = 0;
        net::Guest guest(
            {"hsot.example"}, "CODE", {}, [] { return net::Time{}; }, answering({}, timesAsked));
        guest.poll({});
        guest.poll({});
        QCOMPARE(guest.end().value().reason, net::EndReason::NoSuchName);
        QCOMPARE(guest.end().value().detail, "hsot.example");
    }

    void anAddressThatDropsPacketsDelaysNeitherJoiningNorResuming() {
        net::Time now{};
        const auto clock = [&now] { return now; };
        net::Host host({"127.0.0.1", 0}, "CODE", RuleSet::Nes, {}, clock);
        Relay relay(host.addresses().at(0).port, 1);
        // A listener whose queue is full drops what comes, as a firewall does.
        QTcpServer deaf;
        deaf.setListenBacklogSize(0);
        if (!deaf.listen(QHostAddress::LocalHostIPv6, relay.port()))
            QSKIP("This machine has no IPv6");
        deaf.pauseAccepting();
        QTcpSocket filler;
        filler.setProxy(QNetworkProxy::NoProxy);
        filler.connectToHost(QHostAddress::LocalHostIPv6, relay.port());
        QVERIFY(filler.waitForConnected());

        int timesAsked = 0;
        net::Guest guest(
            {"host.example", relay.port()}, "CODE", {}, clock,
            answering({QHostAddress::LocalHostIPv6, QHostAddress::LocalHost}, timesAsked));
        const auto pass = [&](int seconds) {
            for (int step = 0; step < 100 * seconds; ++step) {
                now += std::chrono::milliseconds(10);
                host.poll({});
                guest.poll({});
                QCoreApplication::processEvents();
                relay.poll(now);
            }
        };
        pass(2);
        QVERIFY(guest.hasMet());
        relay.cutUntil(now + std::chrono::seconds(4), true);
        pass(8);
        QVERIFY(!guest.end() && guest.silence() < std::chrono::seconds(1));
        QCOMPARE(timesAsked, 1);
    }
};

RIGHTWELL_TEST(AddressTest)

} // namespace rightwell::testing

#include "address_test.moc"
