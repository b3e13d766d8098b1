#include "games/nes_game.h"
#include "support/suite.h"

namespace rightwell::testing {

class TapCounterTest : public QObject {
    Q_OBJECT

    /// Left is pressed on `frames`, counted from the first piece's first.
    static TapReading tapsOn(const QList<int>& frames, const Setup& setup = {}) {
        NesGame game(setup);
        while (game.frame() <= frames.last())
            game.step(frames.contains(game.frame()) ? Buttons{Button::Left} : Buttons{});
        return game.taps();
    }

private slots:
    void hertz() {
        QCOMPARE(tapsOn({0, 4, 8, 12, 16}).hertz, 1502);
        QCOMPARE(tapsOn({0, 4, 9, 13, 18}).hertz, 1335);
        QCOMPARE(tapsOn({0, 2}).hertz, 3005);
        QCOMPARE(tapsOn({0, 2}, {{"region", "pal"}}).hertz, 2500);
        QCOMPARE(tapsOn({0}).hertz, 0);
    }

    void aBurstRestarts() {
        QCOMPARE(tapsOn({0, 15}).taps, 2);
        QCOMPARE(tapsOn({0, 16}).taps, 1);
        QCOMPARE(tapsOn({0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30}).taps, 1);
    }

    void delay() {
        QCOMPARE(tapsOn({7, 9}).delay, 7);
        QCOMPARE(tapsOn({40}).delay, 15);
        const Setup setup{{"start-level", "29"}};
        NesGame game(setup);
        while (!game.step({}).has(Event::Spawned)) {
        }
        const int spawn = game.frame() - 1;
        QCOMPARE(tapsOn({spawn}, setup).delay, -1);
        QCOMPARE(tapsOn({spawn - 1}, setup).delay, -2);
        QCOMPARE(tapsOn({spawn + 1}, setup).delay, 0);
    }
};

RIGHTWELL_TEST(TapCounterTest)

} // namespace rightwell::testing

#include "tap_counter_test.moc"
