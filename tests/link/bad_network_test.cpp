#include "support/linked_pair.h"
#include "support/suite.h"

namespace rightwell::testing {

/// Whole matches between two real sockets, through a relay that delays, stalls and cuts.
class BadNetworkTest : public QObject {
    Q_OBJECT

    static void playIntoRound(LinkedPair& pair) {
        for (int frame = 0; frame < 2000 && pair.guest->framesPlayed < 100; ++frame)
            pair.frames();
        QCOMPARE(pair.guest->framesPlayed, 100);
    }
    static std::optional<net::EndReason> endOf(const LinkedPair::Side& side) {
        const auto& end = side.link->end();
        return end ? std::optional(end->reason) : std::nullopt;
    }

private slots:
    void bothSidesEndTheSameAndNoBoardWaits() {
        std::size_t attacks = 0;
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            LinkedPair pair(seed);
            QCOMPARE(pair.playThroughTrouble(), "");
            attacks += pair.host->replay.garbage.size();
        }
        QVERIFY(attacks > 5);
    }

    void aDropOfThirtySecondsIsRiddenOut() {
        for (const bool isSilent : {false, true}) {
            LinkedPair pair(1);
            playIntoRound(pair);
            pair.relay->cutUntil(pair.now + std::chrono::seconds(30), isSilent);
            pair.frames(30 * 60);
            const std::size_t settled = pair.host->replay.inputs.size();
            QVERIFY(pair.host->framesPlayed > 1800 && settled < 400);
            pair.frames(10 * 60);
            QVERIFY(!endOf(*pair.host) && !endOf(*pair.guest));
            QVERIFY(pair.host->replay.inputs.size() > settled + 600);
        }
    }

    void aLongerDropEndsTheLinkOnBothSides() {
        LinkedPair pair(2);
        playIntoRound(pair);
        pair.relay->cutUntil(pair.now + std::chrono::seconds(60), true);
        pair.frames(37 * 60);
        QCOMPARE(endOf(*pair.host), net::EndReason::Lost);
        QCOMPARE(endOf(*pair.guest), net::EndReason::Lost);
    }

    void aBoardThatDiffersIsCaughtAndBothAreTold() {
        LinkedPair pair(3);
        playIntoRound(pair);
        // The guest's board takes a frame of which the host never hears.
        pair.guest->play.match()->step({Button::Left});
        pair.frames(60);
        QCOMPARE(endOf(*pair.host), net::EndReason::Diverged);
        QCOMPARE(endOf(*pair.guest), net::EndReason::Diverged);
    }

    void whoeverLeavesSaysSo() {
        LinkedPair pair(4);
        playIntoRound(pair);
        pair.guest->link.reset();
        for (int frame = 0; frame < 60; ++frame) {
            pair.now += FrameRate{}.timeOf(1);
            QCoreApplication::processEvents();
            pair.relay->poll(pair.now);
            pair.host->frame();
        }
        QCOMPARE(endOf(*pair.host), net::EndReason::Left);
    }
};

RIGHTWELL_TEST(BadNetworkTest)

} // namespace rightwell::testing

#include "bad_network_test.moc"
