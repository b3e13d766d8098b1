#include "drills/seed.h"
#include "games/identity.h"
#include "replay/playthrough.h"
#include "statistics/ceiling.h"
#include "support/conformance_cases.h"
#include "support/handhelds.h"
#include "support/suite.h"

namespace rightwell::testing {

class GameBoyTest : public QObject {
    Q_OBJECT

    static const CeilingRow& atLines(const std::vector<CeilingRow>& rows, int lines) {
        return rows.at(lines / 4 - 1);
    }

private slots:
    void levelsRiseAtTheSameLinesFromAnyStart() {
        for (int start = 0; start <= 9; ++start) {
            for (const CeilingRow& row : ceiling(RuleSet::GameBoy, start, 240))
                QCOMPARE(row.level, std::clamp(row.lines / 10, start, 20));
        }
    }

    void thePerfectGame() {
        const auto rows = ceiling(RuleSet::GameBoy, 9, 240);
        QCOMPARE(atLines(rows, 100).score - atLines(rows, 96).score, 12'000);
        const auto nes = ceiling(RuleSet::Nes, 9, 100);
        QCOMPARE(atLines(nes, 100).score - atLines(nes, 96).score, 13'200);
        QCOMPARE(atLines(rows, 204).score - atLines(rows, 200).score, 25'200);
        QCOMPARE(atLines(rows, 200).score, 762'000);
        QCOMPARE(scoreCapOf(RuleSet::GameBoy) - atLines(rows, 200).score, 237'999);
        for (const auto& capped : {std::pair{9, 60}, std::pair{0, 65}}) {
            const auto game = ceiling(RuleSet::GameBoy, capped.first, 400);
            QCOMPARE(std::ranges::lower_bound(game, 999'999, {}, &CeilingRow::score)->tetrises,
                     capped.second);
        }
    }

    void theCeilingIsWhatTheRulesPay() {
        const Figures figures = Playthrough(replayOfCase("gb/set-perfect-game")).figures();
        QCOMPARE(figures.tetrisRate, 1.0);
        QVERIFY(figures.score > 999'999);
        QCOMPARE(figures.score - figures.dropPoints.value_or(0),
                 ceiling(RuleSet::GameBoy, 9, figures.lines).back().score);
        QCOMPARE(figures.transition.lines, 100);
        QCOMPARE(figures.level20.lines, 200);
        QVERIFY(!figures.level19.score && !figures.dasAverage && figures.maxoutLine);
    }

    void speeds() {
        QCOMPARE(gb::framesPerRow(0, true), gb::framesPerRow(10, false));
        QVERIFY(gb::framesPerRow(10, true) == 3 && gb::framesPerRow(9, true) > 3);
        QCOMPARE(gb::framesPerRow(20, false), 3);
        QCOMPARE(qRound(handheld::frameRate.hertz() / 3 * 10), 199);
        for (int level = 0; level <= 20; ++level) {
            const int slower =
                gb::framesPerRow(level, false) - nes::framesPerRow(nes::Region::Ntsc, level);
            QVERIFY(level == 0 || level == 9 ? slower == 5 : slower > 0);
        }
        Game pushed(Setup{{"game", "gb"}});
        for (int frame = 0; frame < 30; ++frame)
            pushed.step({Button::Down});
        QCOMPARE(pushed.gameBoy()->state().position.y, 1 + 30 / 3);
    }

    void aHeldDirection() {
        Game game(Setup{{"game", "gb"}, {"pieces", "T"}});
        QList<int> frames;
        while (game.frame() < 50) {
            if (game.step({Button::Right}).has(Event::Moved))
                frames << game.frame() - 1;
        }
        QCOMPARE(frames, (QList{0, 23, 32, 41}));
        QCOMPARE(qRound(handheld::frameRate.hertz() / gb::das.repeat * 10), 66);
    }

    void theRandomiser() {
        QCOMPARE(firstDealt<gb::Randomiser>(16), "OZOOTLSLOZTSSIST");
        const Shares shares = sharesOf<gb::Randomiser>();
        QVERIFY(shares.near("L", 10.74) && shares.near("JIZ", 13.68) && shares.near("OST", 16.07));
        QVERIFY(std::abs(shares.repeats - 10.74) < 0.15);
        QVERIFY(std::abs(shares.threeAlike - 0.342) < 0.03);
        for (const auto& wait : {std::pair{Piece::L, 9.3}, {Piece::I, 7.3}, {Piece::T, 6.2}})
            QVERIFY(std::abs(100 / shares.ofKind[indexOf(wait.first)] - wait.second) < 0.1);
    }

    void aFairDealForComparison() {
        struct Fair {
            static Piece roll(handheld::Dice& dice) { return Piece(dice() % pieceKinds); }
            static void follow(Piece /*piece*/) {}
        };
        const Shares shares = sharesOf<Fair>();
        QVERIFY(shares.near(pieceLetters, 14.3) && std::abs(shares.repeats - 14.3) < 0.17);
        QVERIFY(std::abs(shares.threeAlike - 2.04) < 0.07);
    }

    void garbageIsTwoRowsAStepAndNeverFull() {
        for (int seed = 1; seed <= 300; ++seed) {
            const Well well = Game({{"game", "gb"},
                                    {"mode", "b"},
                                    {"height", "5"},
                                    {"seed", std::to_string(seed)}})
                                  .well();
            for (int y = 0; y < Well::rows; ++y)
                QVERIFY(y < 10 ? well.rowBits(y) == 0 : well.rowBits(y) != fullRowBits);
            QVERIFY(well.rowBits(10) + well.rowBits(11) != 0);
        }
    }

    void endings() {
        QCOMPARE((QList{gb::rocketFor(99'999), gb::rocketFor(100'000), gb::rocketFor(150'000),
                        gb::rocketFor(200'000)}),
                 (QList{0, 1, 2, 3}));
        QCOMPARE(
            (QList{gb::bandFor(8, 5), gb::bandFor(9, 0), gb::bandFor(9, 4), gb::bandFor(9, 5)}),
            (QList{0, 1, 5, 10}));
    }

    void theDrillStartsTenLinesBeforeLevelTwenty() {
        const Setup setup{{"game", "gb"}, {"level-20", "yes"}};
        const Game game(setup);
        QCOMPARE(game.standing().level, 19);
        QCOMPARE(game.standing().lines, 190);
        QCOMPARE(game.goal(), 220);
        QVERIFY(!isFullGame(setup) && isFullGame({{"game", "gb"}, {"seed", "7"}}));
    }

    void aHeaderIsReadByItsGameWhereverThatStands() {
        const auto read = [](const std::string& header) {
            try {
                return std::string(readReplay("rightwell-replay 1\n" + header + "\ninputs:\n")
                                       .setup.get(keys::seed));
            } catch (const BadInput& error) {
                return std::to_string(error.line()) + ": " + error.cause().filledIn();
            }
        };
        QCOMPARE(read("seed: 4294967295\nGame: GB"), "4294967295");
        QCOMPARE(read("trainer: floor\ngame: gb"), "2: unknown key \"trainer\" for the game gb");
        QVERIFY(read("game: gb\nstart-level: 10").starts_with("3: start-level must be"));
        QVERIFY(read("game: dx\nmode: b").starts_with("3: mode must be"));
    }
};

RIGHTWELL_TEST(GameBoyTest)

} // namespace rightwell::testing

#include "game_boy_test.moc"
