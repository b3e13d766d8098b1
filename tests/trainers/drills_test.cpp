#include "drills/piece_list.h"
#include "drills/starting_position.h"
#include "games/identity.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "trainers/pilot.h"

#include <bit>
#include <set>

namespace rightwell::testing {

/// The trainers of which there is no recording.
class DrillsTest : public QObject {
    Q_OBJECT

    static Setup drill(const char* trainer, int value = 0) {
        return {{"start-level", "18"}, {trainer, std::to_string(value)}};
    }

    static std::int64_t worth(const NesGame& game) {
        return game.trainers().appraise(game.state());
    }

    static std::string remarksOf(const NesGame& game) {
        std::string all;
        for (const Remark& remark : game.trainers().remarks(game.state()))
            all += remark.label + (' ' + remark.value.filledIn()) + (remark.bad ? "!;" : ";");
        return all;
    }

    /// Where the piece in play would cover just the marked cells.
    static nes::Position markedPlace(const NesGame& game) {
        const Well marked = markedIn(game);
        const Piece piece = game.state().position.piece;
        for (int rot = 0; rot < nes::shapeOf(piece).orientations; ++rot) {
            for (int i = 0; i < Well::size; ++i) {
                const nes::Position at{piece, rot, i % Well::columns, i / Well::columns};
                if (game.state().board.fits(at) && std::ranges::all_of(at.cells(), [&](Cell cell) {
                        return cell.y >= 0 && marked.filled(cell.x, cell.y);
                    }))
                    return at;
            }
        }
        return {};
    }

    static bool isCovered(const NesGame& game, const nes::Position& place) {
        return !game.state().board.fits(place.moved(0, -1));
    }

    static int columnOf(unsigned bit) { return Well::columns - 1 - std::countr_zero(bit); }
    static int wellOf(const NesGame& game) { return columnOf(~game.view().well.rowBits(19)); }

    static void hold(NesGame& game, Buttons held, int frames) {
        for (int i = 0; i < frames; ++i)
            game.step(held);
    }

private slots:
    void invisibleShowsOnlyThePieceUntilTheTopOut() {
        NesGame game(drill("invisible"));
        QVERIFY(waitFor(game, Event::Spawned));
        QVERIFY(game.state().board.well() != Well{});
        QCOMPARE(game.view().well, Well{});
        QVERIFY(game.view().falling);
        QVERIFY(waitFor(game, Event::ToppedOut));
        QCOMPARE(game.view().well, game.state().board.well());
    }

    void invisibleShowsOnlyTheRowsOfAWipe() {
        Setup setup = drill("invisible");
        setup.set(keys::pieces, "I");
        setup.set(keys::board, toHexRows(stackOf({"1110000111", "1111111110"})));
        NesGame game(setup);
        QVERIFY(waitFor(game, Event::WipeStarted));
        QCOMPARE(game.view().well.rowBits(18), fullRowBits);
        QCOMPARE(game.view().well.rowBits(19), 0U);
    }

    void tapQuantityBuildsItsRows() {
        for (const auto& sizes : {std::pair{0, 4}, {1, 1}, {15, 15}, {16, 4}, {23, 7}}) {
            const Well well = NesGame(drill("tap-quantity", sizes.first)).view().well;
            QCOMPARE(well.height(), sizes.second);
            QCOMPARE(std::popcount(well.rowBits(19)), 9);
            QCOMPARE(well.rowBits(Well::rows - sizes.second), well.rowBits(19));
        }
    }

    void tapQuantityPaysATetrisAndMovesToTheMarkedWell() {
        for (const int value : {2, 4, 20}) {
            Setup setup = drill("tap-quantity", value);
            setup.set(keys::lines, 128);
            NesGame game(setup);
            for (int hits = 1; hits <= 3; ++hits) {
                const int next = columnOf(markedIn(game).rowBits(19));
                QVERIFY(next != wellOf(game));
                QVERIFY(place(game, {Piece::I, 1, wellOf(game), 18}));
                QCOMPARE(game.state().score, hits * 22'800);
                QCOMPARE(wellOf(game), next);
            }
            QCOMPARE(game.state().progress.level, 18);
        }
    }

    void tapQuantityZeroesTheScoreForAMiss() {
        NesGame game(drill("tap-quantity", 4));
        QVERIFY(place(game, {Piece::I, 1, wellOf(game), 18}));
        const Well before = game.view().well;
        const int taps = wellOf(game) - 5;
        const std::string side = taps < 0 ? " L" : taps > 0 ? " R" : "";
        QVERIFY(waitFor(game, Event::Spawned));
        QCOMPARE(game.state().score, 0);
        QCOMPARE(worth(game), 22'800);
        QCOMPARE(game.view().well, before);
        QVERIFY(remarksOf(game).starts_with("TAPS " + std::to_string(std::abs(taps)) + side + '!'));
    }

    void tapQuantityHasNoWipeFrom16() {
        const auto framesToSpawn = [](int value) {
            NesGame game(drill("tap-quantity", value));
            lockAt(game, {Piece::I, 1, wellOf(game), 18});
            const int locked = game.frame();
            waitFor(game, Event::Spawned);
            return game.frame() - locked;
        };
        QVERIFY(framesToSpawn(4) - framesToSpawn(20) >= 17);
    }

    void checkerboardStartsChequeredInEitherPhase() {
        const std::array heights{1, 3, 5, 8, 10, 12, 14, 16, 18};
        std::set<unsigned> phases;
        for (int value = 0; value <= 8; ++value) {
            Setup setup = drill("checkerboard", value);
            setup.set(keys::rng, std::to_string(1234 + 987 * value));
            const View view = NesGame(setup).view();
            QCOMPARE(view.score, 1000 * value);
            QCOMPARE(view.well.height(), heights[value]);
            for (int y = Well::rows - heights[value]; y < Well::rows - 1; ++y)
                QCOMPARE(view.well.rowBits(y) ^ view.well.rowBits(y + 1), fullRowBits);
            phases.insert(view.well.rowBits(19));
        }
        QCOMPARE(phases, (std::set<unsigned>{0x155, 0x2AA}));
    }

    void checkerboardIsWonOnTheBottomRow() {
        Setup setup = drill("checkerboard", 2);
        setup.set(keys::pieces, "IIT");
        setup.set(keys::board, toHexRows(stackOf({"1110000111", "1110000111"})));
        NesGame game(setup);
        QCOMPARE(worth(game), 0);
        QVERIFY(waitFor(game, Event::Finished)); // by a piece that lies on row 19
        QCOMPARE(worth(game), 1990);

        setup.set(keys::board, toHexRows(stackOf({"1110000111", "1111111110"})));
        game = NesGame(setup);
        QVERIFY(waitFor(game, Event::Spawned));
        QCOMPARE(game.state().score, 1990);
        QVERIFY(waitFor(game, Event::ToppedOut));
        QCOMPARE(game.state().score, 0);
    }

    void checkerboardStopsChargingBelow100() {
        Setup setup = tetrisAhead(drill("checkerboard", 1));
        setup.set(keys::score, 110);
        QCOMPARE(played(setup, intoTheWell()).state().score, 90);
    }

    void tSpinsPayADoubleInEverySlot() {
        NesGame game(drill("t-spins"));
        std::set<int> columns;
        for (int hits = 1; hits <= 60 && columns.size() < 8; ++hits) {
            const nes::Position slot = markedPlace(game);
            QCOMPARE(slot.piece, Piece::T);
            QVERIFY(isCovered(game, slot));
            QVERIFY(place(game, slot));
            QCOMPARE(game.state().score, hits * 1900);
            columns.insert(slot.x);
        }
        QCOMPARE(columns.size(), 8U);
        QCOMPARE(game.state().progress.lines, 0);
    }

    void tSpinsWaitAfterAHitAndKeepTheSlotAfterAMiss() {
        NesGame game(drill("t-spins"));
        QVERIFY(lockAt(game, markedPlace(game)));
        const auto entryDelay = [&game] {
            const int locked = game.frame();
            waitFor(game, Event::Spawned);
            return game.frame() - locked;
        };
        const int afterHit = entryDelay();
        const Well before = game.view().well;
        QVERIFY(waitFor(game, Event::Locked));
        const int afterMiss = entryDelay();
        QVERIFY(std::abs(afterHit - afterMiss - 32) <= 2); // they lock at different heights
        QCOMPARE(game.view().well, before);
        QCOMPARE(game.state().score, 0);
        QCOMPARE(worth(game), 1900);
        QCOMPARE(remarksOf(game), "STREAK 0!;MADE 1/2;");
    }

    void everySetupCanBeSolvedWithEachOfItsPieces() {
        const std::array<std::string, 8> suited{"ILST", "IJTZ", "O", "T", "Z", "S", "J", "L"};
        for (int value = 0; value < 8; ++value) {
            const QByteArray name = "setup " + QByteArray::number(value);
            NesGame game(drill("setups", value));
            const Well start = game.view().well;
            std::set<char> solved;
            for (int hits = 1; hits <= 40 && solved.size() < suited[value].size(); ++hits) {
                const nes::Position target = markedPlace(game);
                QVERIFY2(isCovered(game, target), name);
                QVERIFY2(place(game, target), name);
                QCOMPARE(game.state().score, hits * 760);
                QCOMPARE(game.view().well, start);
                solved.insert(letterOf(target.piece));
            }
            QCOMPARE(std::string(solved.begin(), solved.end()), suited[value]);
            QVERIFY(waitFor(game, Event::Spawned));
            QCOMPARE(game.state().score, 0);
            QCOMPARE(game.view().well, start);
        }
    }

    void stackingMarksFlaws() {
        const auto marksOf = [](const std::vector<std::string>& rows) {
            return markedIn(NesGame({{"stacking", "0"}, {"board", toHexRows(stackOf(rows))}}));
        };
        QCOMPARE(marksOf({"1110011110"}), Well{});
        QCOMPARE(marksOf({"0001000000"}), stackOf({"0001000000"}));
        QCOMPARE(marksOf({"1110111100"}), stackOf({"0010100000"}));
        QCOMPARE(marksOf({"1110000000", "1100000000"}), stackOf({"0010000000", "0000000000"}));
    }

    void stackingLeavesPlayAlone() {
        QCOMPARE(played(tetrisAhead(drill("stacking")), intoTheWell()).state(),
                 played(tetrisAhead({{"start-level", "18"}}), intoTheWell()).state());
    }

    void dasDrillCountsPiecesThatKeepTheCharge() {
        NesGame game(drill("das-drill"));
        const auto holdThrough = [&game](Button button) {
            while (!game.step({button}).has(Event::Spawned) && !game.over()) {
            }
        };
        holdThrough(Button::Left); // came in uncharged
        QCOMPARE(remarksOf(game), "STREAK 0;LOST 0;");
        holdThrough(Button::Left);
        holdThrough(Button::Left);
        QCOMPARE(remarksOf(game), "STREAK 2;LOST 0;");
        game.step({Button::Right});
        QCOMPARE(remarksOf(game), "STREAK 0!;LOST 1!;");
        holdThrough(Button::Right);
        holdThrough(Button::Right);
        QCOMPARE(remarksOf(game), "STREAK 1;LOST 1;");
        QCOMPARE(game.state().score, 2);
    }

    void dasDrillAllowsATapAgainstTheWall() {
        Setup setup = drill("das-drill");
        setup.set(keys::das, 16);
        setup.set(keys::held, "L");
        NesGame game(setup);
        hold(game, {Button::Left}, 40);
        game.step({});
        game.step({Button::Left});
        QVERIFY(waitFor(game, Event::Locked));
        QCOMPARE(remarksOf(game), "STREAK 1;LOST 0;");
    }

    void noPauseIgnoresStart() {
        QVERIFY(played({}, {Buttons{Button::Start}}).state().paused);
        QVERIFY(!played({{"no-pause", "yes"}}, {Buttons{Button::Start}}).state().paused);
        QVERIFY(isFullGame({{"no-pause", "yes"}}));
    }

    void slowMotionChangesNoRuleButIsNoFullGame() {
        QCOMPARE(played({{"speed", "25"}}, intoTheWell()), played({}, intoTheWell()));
        QVERIFY(!isFullGame({{"speed", "25"}}));
        QVERIFY(isFullGame({{"speed", "100"}}));
    }
};

RIGHTWELL_TEST(DrillsTest)

} // namespace rightwell::testing

#include "drills_test.moc"
