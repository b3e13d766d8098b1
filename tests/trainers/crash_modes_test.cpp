#include "drills/crash.h"
#include "drills/starting_position.h"
#include "replay/snapshot.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "trainers/pilot.h"

namespace rightwell::testing {

class CrashModesTest : public QObject {
    Q_OBJECT

    /// Left alone, the first piece clears a Single into `level`.
    static Setup singleInto(int level, const char* mode) {
        Setup setup{{"crash", mode}, {"crash-strict", "yes"}, {"lines", "9"}, {"pieces", "I"}};
        setup.set(keys::startLevel, level - 1);
        setup.set(keys::board, toHexRows(stackOf({"1110000111"})));
        return setup;
    }

    static bool showsCrash(const NesGame& game) {
        return game.trainers().remarks(game.state()).at(0).bad;
    }

    /// The lowest level on which the slowest frame that clears `rows` is a crash.
    static int firstCrash(int rows) {
        nes::State state;
        state.clear.count = rows;
        state.clear.rows = {16, 17, 18, 19};
        state.position.piece = Piece::I;
        state.pressed = {Button::Select};
        state.pushDown = 2;
        if (rows > 0)
            state.events.add(Event::LevelUp);
        while (state.progress.level < 256 && !isCrash(scoringCycles(state, false), true))
            ++state.progress.level;
        return state.progress.level;
    }

private slots:
    void theEstimateAddsUp() {
        NesGame game(singleInto(155, "show"));
        QVERIFY(waitFor(game, Event::Scored));
        nes::State state = game.state();
        const int single = 7279 + 28 + 136 * 155 + 97 + 394 + 149 + 79 + 18 + 53 + 12;
        QCOMPARE(scoringCycles(state, false), single);
        QCOMPARE(scoringCycles(state, true), single + 11);
        state.pushDown = 8;
        QCOMPARE(scoringCycles(state, true), single - 53 + 90);
        state.pushDown = 0;
        state.board.at(3, 5) = Block::Framed;
        state.region = nes::Region::Pal;
        QCOMPARE(scoringCycles(state, false), single - 149 + 48 - 3467);
    }

    void theWindowsHaveTheirEdges() {
        for (const int cycles : {29'731, 29'768, 29'731 - 562, 29'762 - 60, 29'762 - 323})
            QVERIFY2(isCrash(cycles, true), QByteArray::number(cycles));
        for (const int cycles : {29'730, 29'769, 29'730 - 562, 29'763 - 60, 29'763 - 323})
            QVERIFY2(!isCrash(cycles, true), QByteArray::number(cycles));
        for (const int cycles : {29'739, 29'744, 29'750, 29'768})
            QVERIFY2(isCrash(cycles, false), QByteArray::number(cycles));
        for (const int cycles : {29'738, 29'745, 29'749, 29'769})
            QVERIFY2(!isCrash(cycles, false), QByteArray::number(cycles));
    }

    void theFirstCrashIsASingleIntoLevel155() {
        for (int level = 130; level <= 155; ++level) {
            NesGame game(singleInto(level, "show"));
            QVERIFY(waitFor(game, Event::Scored));
            QCOMPARE(game.state().progress.level, level);
            QCOMPARE(showsCrash(game), level == 155);
        }
        QCOMPARE(firstCrash(1), 155);
        for (int rows = 2; rows <= 4; ++rows)
            QVERIFY(std::abs(firstCrash(rows) - 165) <= 3);
        QVERIFY(std::abs(firstCrash(0) - 247) <= 1);
    }

    void showingChangesNoGame() {
        Setup setup = singleInto(155, "show");
        setup.remove(keys::crashStrict);
        const std::vector<Buttons> idle(300);
        const NesGame shown = played(setup, idle);
        setup.remove(keys::crash);
        QCOMPARE(shown.state(), played(setup, idle).state());
    }

    void topOutPaysTheClearFirst() {
        NesGame game(singleInto(155, "topout"));
        QVERIFY(waitFor(game, Event::Scored));
        QVERIFY(!game.over());
        QVERIFY(game.step({}).has(Event::ToppedOut));
        QCOMPARE(game.state().score, 40 * 156);
    }

    void aCrashEndsTheGameOnAFrozenPicture() {
        Playthrough game(singleInto(155, "crash"));
        for (int frame = 0; frame < 300 && !game.ending(); ++frame)
            game.step(Buttons{});
        QCOMPARE(game.ending(), Outcome::ToppedOut);
        QCOMPARE(game.figures().score, 0);
        QVERIFY(snapshotOf(game).crashed);
        const View frozen = game.game().view();
        for (int bits = 0; bits < 256; ++bits) {
            QVERIFY(!game.step(Buttons::fromBits(std::uint8_t(bits))).any());
            QCOMPARE(game.game().view(), frozen);
        }
    }
};

RIGHTWELL_TEST(CrashModesTest)

} // namespace rightwell::testing

#include "crash_modes_test.moc"
