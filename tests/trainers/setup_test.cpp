#include "drills/seed.h"
#include "games/identity.h"
#include "games/setup.h"
#include "support/suite.h"

#include <random>

namespace rightwell::testing {

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void fullGames() {
        QVERIFY(isFullGame({}));
        QVERIFY(isFullGame({{"start-level", "18"}, {"region", "pal"}, {"rng", "1234"}}));
        QVERIFY(isFullGame({{"pace-target", "1000000"}, {"scoring", "uncapped"}}));
        QVERIFY(isFullGame({{"qualifier-minutes", "120"}}));
        QVERIFY(isFullGame({{"seed", "123456"}, {"seed-drawn", "yes"}}));
        QVERIFY(
            isFullGame({{"start-level", "18"}, {"level", "18"}, {"score", "0"}, {"lines", "0"}}));
    }

    void otherGames() {
        const std::string board = std::string(57, '0') + "3fe";
        for (const auto& change :
             std::vector<std::pair<const char*, std::string>>{{"transition", "0"},
                                                              {"seed", "123456"},
                                                              {"score", "1"},
                                                              {"lines", "1"},
                                                              {"level", "5"},
                                                              {"board", board},
                                                              {"pieces", "I"},
                                                              {"mode", "b"},
                                                              {"das-only", "yes"},
                                                              {"linecap", "level 39 halt"},
                                                              {"assists", "hint"},
                                                              {"speed", "95"},
                                                              {"hard-drop", "0"},
                                                              {"takeover", "0 1234"}})
            QVERIFY2(!isFullGame({{change.first, change.second}}), change.first);
    }

    // Histories hold these keys, so their spelling must never change.
    void drillKeysAreStable() {
        QCOMPARE(drillKey({{"transition", "5"}, {"start-level", "18"}, {"region", "pal"}}),
                 "region: pal; start-level: 18; transition: 5");
    }

    void attemptsAtOneDrillShareAKey() {
        const Setup drill{{"start-level", "18"}, {"transition", "5"}};
        const auto keyWith = [&drill](const char* key, const char* value) {
            Setup setup = drill;
            setup.setText(key, value);
            return drillKey(setup);
        };
        QCOMPARE(keyWith("rng", "1234"), drillKey(drill));
        QCOMPARE(keyWith("pace-target", "1000000"), drillKey(drill));
        QCOMPARE(keyWith("date", "2026-01-31T18:30:00Z"), drillKey(drill));
        QCOMPARE(keyWith("survive-lines", "20"), drillKey(drill));
        QVERIFY(keyWith("survive-lines", "30") != drillKey(drill));
        QVERIFY(keyWith("transition", "6") != drillKey(drill));
        QVERIFY(keyWith("start-level", "19") != drillKey(drill));
        QVERIFY(keyWith("seed", "123456") != drillKey(drill));
        QVERIFY(keyWith("score", "0") != drillKey(drill));
        QCOMPARE(drillKey({{"seed", "123456"}, {"seed-drawn", "yes"}}),
                 drillKey({{"seed", "ABCDEF"}, {"seed-drawn", "yes"}}));
    }

    void drillNames() {
        QCOMPARE(drillOf({{"seed", "123456"}}), "free");
        QCOMPARE(drillOf({{"pace-target", "0"}}), "pace");
        QCOMPARE(drillOf({{"pace-target", "1000000"}, {"transition", "5"}}), "transition");
        QCOMPARE(drillOf({{"qualifier-minutes", "60"}}), "qualifier");
        QCOMPARE(drillOf({{"mode", "b"}}), "b-type");
        QCOMPARE(drillOf({{"linecap", "Level 39  double-speed"}}), "championship");
        QCOMPARE(drillOf({{"linecap", "lines 330 halt"}}), "linecap");
        QCOMPARE(drillOf({{"crash", "show"}}), "crash");
    }

    void aSetBoardOrPiecesMakeAPosition() {
        const std::string board = std::string(57, '0') + "3fe";
        QCOMPARE(drillOf({{"board", board}}), "position");
        QCOMPARE(drillOf({{"pieces", "IT"}, {"das-only", "yes"}}), "position");
        QCOMPARE(drillOf({{"board", board}, {"transition", "5"}}), "transition");
        QCOMPARE(drillOf({{"board", board}, {"stack", "own"}}), "free");
        QCOMPARE(drillOf({{"board", std::string(60, '0')}}), "free");
    }

    void drawnSeedsSuitEveryTetrisGym() {
        std::mt19937 random(1);
        for (std::uint32_t i = 0; i < 2000; ++i) {
            const std::string seed = Seed::draw(i < 1000 ? i : std::uint32_t(random()));
            QCOMPARE(findOption(keys::seed)->canonical(seed), seed);
            QVERIFY2(seed[4] != '0', seed.c_str());
        }
    }
};

RIGHTWELL_TEST(SetupTest)

} // namespace rightwell::testing

#include "setup_test.moc"
