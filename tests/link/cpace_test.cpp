#include "link/handshake.h"
#include "support/suite.h"

namespace rightwell::testing {

class CPaceTest : public QObject {
    Q_OBJECT

    static QByteArray hex(const char* digits) { return QByteArray::fromHex(digits); }

private slots:
    /// The figures are the test vector for ristretto255 and SHA-512 in the CFRG's
    /// draft-irtf-cfrg-cpace, by Abdalla, Haase and Hesse.
    void givesTheDraftsTestVector() {
        const QByteArray channel = hex("6f630b425f726573706f6e6465720b415f696e69746961746f72");
        const QByteArray session = hex("7e4b4791d6a8ef019b936c79fb7f2c57");
        const net::CPace a("Password", channel, session,
                           hex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"));
        const net::CPace b("Password", channel, session,
                           hex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d"));
        QCOMPARE(a.point(),
                 hex("d40fb265a7abeaee7939d91a585fe59f7053f982c296ec413c624c669308f87a"));
        QCOMPARE(b.point(),
                 hex("08bcf6e9777a9c313a3db6daa510f2d398403319c2341bd506a92e672eb7e307"));
        for (const net::CPace& side : {a, b})
            QCOMPARE(side.key({a.point(), "ADa"}, {b.point(), "ADb"}),
                     hex("4c5469a16b2364c4b944ebc1a79e51d1674ad47db26e8718154f59faebfaa52d"
                         "8346f30aa58377117eb20d527f2cbc5c76381f7fd372e89df8239f87f2e02ed1"));
        for (const QByteArray& invalid :
             {hex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c"),
              QByteArray(32, 0), b.point().left(31)})
            QVERIFY(!a.key({a.point(), "ADa"}, {invalid, "ADb"}));
    }

    void theKeysDependOnTheCodeAndOnAllThatWasSaidInTheClear() {
        const auto agree = [](const QByteArray& hostsCode,
                              const std::function<void(net::Hello&)>& changeHello,
                              const std::function<void(net::Challenge&)>& changeChallenge) {
            const net::GuestHandshake guest("CODE", "1", false);
            net::Hello hello = guest.hello();
            changeHello(hello);
            net::HostHandshake host = net::HostHandshake::answering(hello, hostsCode, "1").value();
            changeChallenge(host.challenge);
            net::Keys keys = guest.keysAfter(host.challenge).value();
            return host.keys.cipher.open(keys.cipher.seal("x")) == "x" &&
                   keys.resumeKey == host.keys.resumeKey;
        };
        const auto same = [](const auto&) {};
        const auto otherVersion = [](auto& message) { message.version = "2"; };
        QVERIFY(agree("CODE", same, same));
        QVERIFY(!agree("CODF", same, same));
        QVERIFY(!agree("CODE", otherVersion, same));
        QVERIFY(!agree("CODE", same, otherVersion));
        QVERIFY(!agree(
            "CODE", [](net::Hello& hello) { hello.resumes = true; }, same));
    }

    void aRecordOpensOnlyOnceInItsPlaceAndAtTheOtherEnd() {
        const net::GuestHandshake guest("CODE", "1", false);
        net::HostHandshake host = net::HostHandshake::answering(guest.hello(), "CODE", "1").value();
        net::Cipher guests = guest.keysAfter(host.challenge).value().cipher;
        const QByteArrayList sealed{guests.seal("one"), guests.seal("two"), guests.seal("three")};
        QVERIFY(!guests.open(sealed[0]));
        QCOMPARE(host.keys.cipher.open(sealed[0]), "one");
        QVERIFY(!host.keys.cipher.open(sealed[0]) && !host.keys.cipher.open(sealed[2]));
    }
};

RIGHTWELL_TEST(CPaceTest)

} // namespace rightwell::testing

#include "cpace_test.moc"
