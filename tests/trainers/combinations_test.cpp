#include "drills/drought.h"
#include "drills/hard_drop.h"
#include "drills/starting_position.h"
#include "games/identity.h"
#include "replay/replay.h"
#include "setup/game_options.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "trainers/pilot.h"

#include <random>

namespace rightwell::testing {

class CombinationsTest : public QObject {
    Q_OBJECT

    /// With Up in place of the push. The clear is on the last frame.
    static NesGame hardDropTetris(Setup setup) {
        setup.set(keys::hardDrop, 0);
        setup.set(keys::startLevel, 18);
        std::vector<Buttons> inputs = intoTheWell();
        inputs.erase(std::ranges::find(inputs, Buttons{Button::Down}), inputs.end());
        inputs.push_back({Button::Up});
        return played(setup.has(keys::board) ? setup : tetrisAhead(setup), inputs);
    }

    static std::string dealtUnderRandomButtons(const Setup& setup, unsigned seed) {
        std::mt19937 random(seed);
        NesGame game(setup);
        std::string dealt(1, letterOf(game.state().position.piece));
        while (!game.over()) {
            if (game.step(Buttons::fromBits(std::uint8_t(random() % 64))).has(Event::Spawned))
                dealt += letterOf(game.state().position.piece);
        }
        return dealt;
    }

    static std::string picksOf(const Setup& setup, nes::State& state) {
        Trainers trainers(setup);
        std::string picks;
        for (std::optional<Piece> last; picks.size() < 500;) {
            last = trainers.pick(state, last);
            picks += letterOf(*last);
        }
        return picks;
    }

    template <class Attempt>
    static BadInput errorOf(Attempt attempt) {
        try {
            attempt();
        } catch (const BadInput& error) {
            return error;
        }
        return BadInput({"accepted"});
    }

private slots:
    void transitionDroughtSeedAndPace() {
        const NesGame game = played(tetrisAhead({{"start-level", "18"},
                                                 {"transition", "5"},
                                                 {"drought", "18"},
                                                 {"seed", "123456"},
                                                 {"pace-target", "1000000"}}),
                                    intoTheWell());
        QCOMPARE(game.state().progress.lines, 124);
        QCOMPARE(game.trainers().get<Pace>()->lead(), 522'800 - 124 * (3826 + 59));
        NesGame later = game;
        for (int piece = 0; piece < 6; ++piece) { // the seed alone deals Z T Z I J I
            QVERIFY(later.state().position.piece != Piece::I);
            QVERIFY(waitFor(later, Event::Spawned));
        }
    }

    void aSeededDroughtIsTheSameWhateverTheButtons() {
        Setup setup{{"start-level", "19"}, {"seed", "123456"}};
        nes::State state;
        const std::string plain = picksOf(setup, state);
        setup.set(keys::drought, 14);
        const std::string dry = picksOf(setup, state);
        QCOMPARE(state.randomiser, nes::Randomiser{});
        QVERIFY(std::ranges::count(dry, 'I') > 0);
        QVERIFY(std::ranges::count(dry, 'I') * 2 < std::ranges::count(plain, 'I'));
        for (unsigned seed = 1; seed <= 5; ++seed) {
            setup.set(keys::rng, std::to_string(1111 * seed));
            const std::string dealt = dealtUnderRandomButtons(setup, seed);
            QVERIFY(dealt.size() >= 8);
            QCOMPARE(dealt, dry.substr(0, dealt.size()));
        }
    }

    void floorAndDasOnly() {
        const Buttons left{Button::Left};
        NesGame game =
            played({{"start-level", "18"}, {"floor", "4"}, {"das-only", "yes"}, {"pieces", "I"}},
                   {left, {}, left, {}});
        QVERIFY(waitFor(game, Event::Spawned));
        QCOMPARE(game.view().well,
                 stackOf({"0011110000", "1111111111", "1111111111", "1111111111", "1111111111"}));
        QCOMPARE(game.state().progress.lines, 0);
    }

    void hardDropKeepsThePace() {
        const NesGame game = hardDropTetris({{"pace-target", "1000000"}});
        QCOMPARE(game.trainers().get<Pace>()->lead(), 22'800 - 4 * 3826);
    }

    void hardDropBringsGarbage() {
        const NesGame game = hardDropTetris({{"garbage", "0"}});
        QCOMPARE(game.state().progress.lines, 4);
        QCOMPARE(game.view().well, stackOf(std::vector<std::string>(4, "1111111110")));
    }

    void hardDropLeavesTheFloor() {
        const Well well =
            stackOf({"1111111110", "1111111110", "1111111110", "1111111110", "1111111111"});
        const NesGame game =
            hardDropTetris({{"floor", "1"}, {"pieces", "I"}, {"board", toHexRows(well)}});
        QCOMPARE(game.state().progress.lines, 4);
        QCOMPARE(game.view().well, stackOf({"1111111111"}));
    }

    void hardDropMeetsEveryLineCap() {
        const auto capped = [](const std::string& effect) {
            return hardDropTetris({{"lines", "8"}, {"linecap", "lines 10 " + effect}});
        };
        QVERIFY(capped("halt").over());
        QCOMPARE(capped("halt").state().score, 22'800);
        QCOMPARE(capped("floor").view().well, stackOf({"1111111111"}));
        QCOMPARE(capped("double-speed").state().tunables.forcedFalls, 2);
        QVERIFY(!capped("invisible").state().tunables.lockedCellsShown);
    }

    void garbageRisesFromTheTopOfALineCapsFloor() {
        NesGame game =
            hardDropTetris({{"garbage", "0"}, {"lines", "8"}, {"linecap", "lines 10 floor"}});
        QVERIFY(waitFor(game, Event::Spawned));
        Trainers trainers = game.trainers();
        nes::State state = game.state();
        state.board.setWell(stackOf({"1111111111"}));
        trainers.at(nes::Moment::Goal, state);
        trainers.at(nes::Moment::Idle, state);
        QCOMPARE(state.board.well(),
                 stackOf({"1111111110", "1111111110", "1111111110", "1111111110", "1111111111"}));
    }

    void aFloorOutlastsTheTopRowBug() {
        for (const Setup& setup : {Setup{{"floor", "1"}}, Setup{{"linecap", "level 0 floor"}}}) {
            Trainers trainers(setup);
            nes::State state;
            state.tunables.clearableRows = 19;
            state.board.fillRow(0, Block::First);
            state.board.fillRow(19, Block::Framed);
            state.phase = nes::Phase::Check;
            state.redraw = Well::rows;
            nes::step(state, {}, trainers);
            QCOMPARE(state.clear.count, 1);
            QVERIFY(state.board.isFull(19));
        }
    }

    void refusalsAreTheSameFromAHeader() {
        const std::vector<std::pair<Setup, const char*>> cases{
            {{{"quick-tap", "4"}, {"t-spins", "0"}}, "each resets the board"},
            {{{"quick-tap", "4"}, {"floor", "2"}}, "resets the board after every piece"},
            {{{"setups", "0"}, {"drought", "9"}}, "deals its own pieces"},
            {{{"das-drill", "0"}, {"pace-target", "0"}}, "keeps its own score"},
            {{{"quick-tap", "4"}, {"marathon", "1"}}, "the level never rises"},
            {{{"checkerboard", "1"}, {"mode", "b"}}, "needs A-Type"},
            {{{"marathon", "0"}, {"transition", "5"}}, "needs the usual level-ups"},
            {{{"floor", "0"}, {"garbage", "1"}}, "needs rows to clear"},
            {{{"floor", "12"}, {"checkerboard", "3"}}, "no room for a piece"},
            {{{"floor", "5"}, {"low-stack", "4"}}, "at or over the line"},
            {{{"crunch", "5"}, {"garbage", "1"}}, "cover the holes"},
            {{{"stacking", "0"}, {"invisible", "0"}}, "the other hides"},
            {{{"tap-quantity", "4"}, {"linecap", "lines 10 floor"}}, "cannot raise the floor"},
            {{{"crash-strict", "yes"}}, "only with crash"},
            {{{"qualifier-minutes", "60"}, {"speed", "50"}}, "a qualifier cannot have speed"}};
        for (const auto& refused : cases) {
            const std::string text = writeReplay({refused.first, {}});
            const BadInput direct = errorOf([&] { validate(refused.first); });
            const BadInput read = errorOf([&] { readReplay(text); });
            QVERIFY2(QString(direct.what()).contains(refused.second), direct.what());
            QCOMPARE(read.what(), direct.what());
            const QString line = QString::fromStdString(text).split('\n').value(read.line() - 1);
            const std::string key =
                optionNamed(direct.key())->trainerDefault ? "trainer" : direct.key();
            QCOMPARE(line.section(':', 0, 0).toStdString(), key);
        }
    }

    void everyTrainerOpensWithASetUpThatWorks() {
        for (const Option& option : allOptions()) {
            Setup setup;
            for (const auto& entry : option.opensWith)
                setup.setText(entry.key.text, entry.text);
            QCOMPARE(errorOf([&] { validate(setup); }).what(), "accepted");
            if (option.teaches)
                QCOMPARE(drillOf(setup), std::string(option.key.text));
        }
    }
};

RIGHTWELL_TEST(CombinationsTest)

} // namespace rightwell::testing

#include "combinations_test.moc"
