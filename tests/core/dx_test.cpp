#include "dx/power.h"
#include "replay/playthrough.h"
#include "statistics/ceiling.h"
#include "support/handhelds.h"
#include "support/suite.h"

namespace rightwell::testing {

class DxTest : public QObject {
    Q_OBJECT

    static dx::State alone(dx::Position position) {
        dx::State state;
        state.position = position;
        return state;
    }
    static dx::Position after(dx::State& state, Button button) {
        dx::step(state, {button});
        dx::step(state, {});
        return state.position;
    }

private slots:
    void thePiecesTurnInTheirBoxes() {
        const std::map<Piece, std::string> table{
            {Piece::L, "01 02 11 21,00 10 11 12,01 11 20 21,10 11 12 22,"},
            {Piece::J, "01 11 21 22,02 10 11 12,00 01 11 21,10 11 12 20,"},
            {Piece::T, "01 11 12 21,01 10 11 12,01 10 11 21,10 11 12 21,"},
            {Piece::S, "01 10 11 20,10 11 21 22,02 11 12 21,00 01 11 12,"},
            {Piece::Z, "00 10 11 21,11 12 20 21,01 11 12 22,01 02 10 11,"},
            {Piece::I, "01 11 21 31,20 21 22 23,02 12 22 32,10 11 12 13,"}};
        for (const auto& row : table) {
            std::string text;
            for (int rot = 0; rot < 4; ++rot) {
                QStringList cells;
                for (const Cell cell : dx::Position{row.first, rot, 0, 0}.cells())
                    cells << QString::number(cell.x) + QString::number(cell.y);
                cells.sort();
                text += cells.join(' ').toStdString() + ',';
            }
            QCOMPARE(text, row.second);
        }
    }

    void aPieceClimbsAWall() {
        dx::State state = alone({Piece::T, 0, 0, 10});
        QCOMPARE(after(state, Button::B), (dx::Position{Piece::T, 3, 0, 10}));
        QCOMPARE(after(state, Button::Left), (dx::Position{Piece::T, 3, -1, 10}));
        QCOMPARE(after(state, Button::A), (dx::Position{Piece::T, 0, 0, 9}));
    }

    void aPieceCanTurnForEver() {
        dx::State state = alone({Piece::T, 3, -1, 15});
        for (int turn = 0; turn < 200; ++turn) {
            QCOMPARE(after(state, Button::B), (dx::Position{Piece::T, 2, 0, 16}));
            QCOMPARE(after(state, Button::A), (dx::Position{Piece::T, 3, -1, 15}));
        }
        QVERIFY(state.inPlay);
    }

    void delays() {
        QCOMPARE(dx::lockDelay(0), 56);
        QVERIFY(dx::lockDelay(5) > 32 && dx::lockDelay(6) == 32 && dx::lockDelay(30) == 32);
        const auto milliseconds = [](int frames) {
            return handheld::frameRate.millisecondsOf(frames);
        };
        QCOMPARE((QList{milliseconds(32), milliseconds(dx::clearFrames),
                        milliseconds(dx::das.delay), milliseconds(dx::das.repeat)}),
                 (QList<std::int64_t>{536, 837, 151, 50}));
        QCOMPARE(gb::das.repeat, 3 * dx::das.repeat);

        Game game(withRowsToClear({{"game", "dx"}, {"start-level", "9"}}));
        QCOMPARE(shiftFrames(game), (QList{0, 9, 12}));
        QCOMPARE(framesUntil(game, Event::Locked), 16 * 10 + 32);
        QCOMPARE(game.standing().score, 400);
        Game hurried = game;
        QCOMPARE(framesUntil(game, Event::Spawned), 50 + 32);
        QCOMPARE(framesUntil(hurried, Event::Spawned, {Button::Down}), 50 + 1);
        QCOMPARE(framesUntil(hurried, Event::Locked, {Button::Down}), 16 * 2 + 2);
        QCOMPARE(hurried.standing().score, 400 + 16);
    }

    void theRandomiser() {
        QCOMPARE(firstDealt<dx::Randomiser>(20), "OJLITTJOTITTLZOLSTZL");
        const Shares shares = sharesOf<dx::Randomiser>();
        QVERIFY(shares.near("T", 24.39) && shares.near("Z", 13.96) && shares.near("J", 12.51));
        QVERIFY(shares.near("L", 12.31) && shares.near("IOS", 12.28));
        QVERIFY(std::abs(shares.repeats - 3.46) < 0.1);
    }

    void thePerfectMarathon() {
        const auto capOf = [](int level) {
            const auto rows = ceiling(RuleSet::Dx, level, 2000);
            return *std::ranges::lower_bound(rows, scoreCapOf(RuleSet::Dx), {}, &CeilingRow::score);
        };
        QCOMPARE(std::tuple(capOf(9).tetrises, capOf(9).lines, capOf(9).score),
                 std::tuple(417, 1668, 10'010'400));
        QCOMPARE(std::tuple(capOf(0).tetrises, capOf(0).lines, capOf(0).score),
                 std::tuple(423, 1692, 10'023'600));
        QCOMPARE(dx::powerOf(capOf(9).score, 0, capOf(9).lines), 6001);
        QCOMPARE(dx::powerOf(6 * clearPoints(4, 9), 0, 24), 3000);
    }

    void theLargestTetrisPaysAsOnLevelTwenty() {
        dx::State state = alone({Piece::I, 1, 7, 14});
        state.level = dx::highestLevel;
        state.lines = 5000;
        state.grid.setWell(stackOf(std::vector<std::string>(4, "1111111110")));
        while (state.inPlay)
            dx::step(state, {});
        QCOMPARE(state.score, 25'200);
        QCOMPARE(state.level, dx::highestLevel);
    }

    void power() {
        struct Row {
            int score, drops, lines, old, earlier, game, updated;
        };
        for (const Row row : {Row{500, 500, 0, 600, 2, 0, 400},
                              {24'100, 100, 8, 0, 0, 750, 750},
                              {36'047, 47, 12, 1000, 1, 1500, 1250},
                              {9999, 31, 17, 300, 4, 441, 328},
                              {123'456, 1234, 87, 1500, 9, 1404, 1484}}) {
            QCOMPARE(dx::powerOf(row.score, row.drops, row.lines), row.game);
            dx::Profile profile{row.earlier, 0, row.old};
            profile.add(row.game, row.lines);
            QCOMPARE(profile.power, row.updated);
        }
        dx::Profile seasoned{5, 0, 0};
        seasoned.add(600, 30);
        QCOMPARE(seasoned, (dx::Profile{5, 30, 100}));
    }

    void ultraLastsThreeMinutesWithoutItsPauses() {
        dx::State state = alone({Piece::T, 3, -1, 15});
        state.frameLimit = dx::ultraFrames;
        after(state, Button::Start);
        after(state, Button::Start);
        int frames = state.framesPlayed;
        QCOMPARE(frames, 2);
        for (; !state.over(); ++frames)
            dx::step(state, {frames % 2 == 0 ? Button::B : Button::A});
        QCOMPARE(frames, 10'751);
        QCOMPARE(state.end, handheld::End::Won);
        QCOMPARE(Game({{"game", "dx"}, {"mode", "ultra"}}).dx()->state().frameLimit, 10'751);
    }

    void fortyLinesStopsAtTheLockThatReachesThem() {
        Setup setup{{"game", "dx"}, {"mode", "40-lines"}, {"pieces", std::string(100, 'O')}};
        Playthrough played(setup);
        for (int piece = 0; piece < 100;) {
            const dx::State& state = played.game().dx()->state();
            const int away = 2 * (piece % 5) - 1 - state.position.x;
            Buttons held{!state.inPlay || away == 0 ? Button::Down
                         : away > 0                 ? Button::Right
                                                    : Button::Left};
            if (state.held.any() && (state.latch || !held.has(Button::Down)))
                held = {};
            piece += int(played.step(held).has(Event::Locked));
            QCOMPARE(played.over(), piece == 100);
        }
        QCOMPARE(played.ending(), Outcome::Finished);
        QCOMPARE(played.figures().lines, 40);
        QCOMPARE(played.figures().endLevel, 0);
    }

    void aRaceLeavesPausesOutAtAnySpeed() {
        for (const char* speed : {"100", "50"}) {
            Playthrough played(Setup{{"game", "dx"}, {"mode", "40-lines"}, {"speed", speed}});
            for (int frame = 0; frame < 600; ++frame)
                played.step(frame == 60 ? Buttons{Button::Start} : Buttons{});
            QVERIFY(played.figures().duration < 2000);
        }
    }

    void aBlockedSpawnEndsTheGame() {
        Game game(Setup{{"game", "dx"}, {"start-level", "9"}});
        QVERIFY(framesUntil(game, Event::ToppedOut) > 0);
        QVERIFY(!game.standing().won);
    }
};

RIGHTWELL_TEST(DxTest)

} // namespace rightwell::testing

#include "dx_test.moc"
