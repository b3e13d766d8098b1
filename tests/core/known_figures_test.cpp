#include "nes/levels.h"
#include "nes/scoring.h"
#include "statistics/ceiling.h"
#include "support/suite.h"

namespace rightwell::testing {

class KnownFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void firstLevelUp() {
        for (int start = 9; start <= 15; ++start)
            QCOMPARE(nes::Progress{start}.nextLevelUp(), 100);
        QCOMPARE(nes::Progress{16}.nextLevelUp(), 110);
        QCOMPARE(nes::Progress{17}.nextLevelUp(), 120);
        QCOMPARE(nes::Progress{18}.nextLevelUp(), 130);
        QCOMPARE(nes::Progress{19}.nextLevelUp(), 140);
        QCOMPARE(nes::Progress{29}.nextLevelUp(), 200);
    }

    void linesToTheKillScreens() {
        for (int start = 15; start <= 25; ++start) {
            QCOMPARE(nes::Progress{start}.linesAtLevel(29), 230);
            QCOMPARE(nes::Progress{start}.linesAtLevel(39), 330);
        }
        for (int start = 0; start <= 9; ++start) {
            QCOMPARE(nes::Progress{start}.linesAtLevel(19), 190);
            QCOMPARE(nes::Progress{start}.linesAtLevel(29), 290);
        }
        QCOMPARE(nes::Progress{29}.linesAtLevel(39), 290);
        QVERIFY(!nes::Progress{29}.linesAtLevel(29));
    }

    void nextSpeed() {
        QCOMPARE(nes::nextFasterLevel(nes::Region::Ntsc, 16), 19);
        QCOMPARE(nes::nextFasterLevel(nes::Region::Ntsc, 19), 29);
        QVERIFY(!nes::nextFasterLevel(nes::Region::Ntsc, 29));
        QVERIFY(!nes::nextFasterLevel(nes::Region::Pal, 19));
    }

    void allTetrisesFrom18() {
        const auto rows = ceiling(RuleSet::Nes, 18, 232);
        QCOMPARE(rows.at(31).lines, 128);
        QCOMPARE(rows.at(31).score, 729'600);
        QCOMPARE(rows.at(32).score - rows.at(31).score, 24'000);
        QCOMPARE(std::ranges::lower_bound(rows, nes::maxout, {}, &CeilingRow::score)->tetrises, 43);
        QCOMPARE(rows.back().lines, 232);
        QCOMPARE(rows.back().score, 1'503'600);
    }

    void allTetrisesFrom19() {
        const auto rows = ceiling(RuleSet::Nes, 19, 232);
        QCOMPARE(std::ranges::lower_bound(rows, nes::maxout, {}, &CeilingRow::score)->tetrises, 42);
        QCOMPARE(rows.back().score, 1'542'000);
    }

    void rockets() {
        using nes::Rocket;
        Rocket below = Rocket::None;
        for (const auto& step : {std::pair{30'000, Rocket::Small},
                                 {50'000, Rocket::Medium},
                                 {70'000, Rocket::Large},
                                 {100'000, Rocket::Shuttle},
                                 {120'000, Rocket::Cathedral}}) {
            QCOMPARE(nes::rocketFor(step.first - 1), below);
            QCOMPARE(nes::rocketFor(step.first), step.second);
            below = step.second;
        }
        QCOMPARE(nes::rocketFor(1'600'000), Rocket::Cathedral);
    }

    void frameRates() {
        QCOMPARE(nes::timingOf(nes::Region::Ntsc).frameRate.timeOf(1).count(), 16'639'263);
        QCOMPARE(qRound(nes::timingOf(nes::Region::Pal).frameRate.hertz() * 10'000), 500'070);
    }
};

RIGHTWELL_TEST(KnownFiguresTest)

} // namespace rightwell::testing

#include "known_figures_test.moc"
