#include "drills/pace.h"
#include "statistics/runway.h"
#include "support/suite.h"

namespace rightwell::testing {

class RunwayTest : public QObject {
    Q_OBJECT

    static nes::Progress from18At(int lines) {
        nes::Progress progress{18};
        progress.addLines(lines);
        return progress;
    }

private slots:
    void mostPointsToLevel29() {
        for (const auto& row : {std::pair{0, 1'504'760},
                                {35, 1'300'400},
                                {120, 820'760},
                                {130, 756'000},
                                {132, 751'160},
                                {226, 44'700},
                                {228, 37'160},
                                {230, 0}})
            QCOMPARE(mostPoints(from18At(row.first), 230), row.second);
    }

    void mostPointsToOtherMilestones() {
        QCOMPARE(mostPoints({18}, 130), 754'360);
        QCOMPARE(mostPoints({18}, 330), 2'555'160);
        QCOMPARE(mostPoints({19}, 230), 1'543'160);
    }

    void projectionKeepsThePointsScored() {
        Figures figures;
        figures.score = 905'540;
        QVERIFY(!runwayOf(from18At(226), figures).value().projection);
        figures.efficiency = 43'520.0 / 226;
        const Runway runway = runwayOf(from18At(226), figures).value();
        QCOMPARE(runway.level, 29);
        QCOMPARE(runway.score, 950'240);
        QCOMPARE(runway.projection, 934'232);
    }

    void theRunwayEndsAtLevel39() {
        Figures figures;
        QCOMPARE(runwayOf(from18At(230), figures).value().level, 39);
        figures.score = 1'700'000;
        figures.level39 = {1'600'000, 330};
        QCOMPARE(runwayOf(from18At(340), figures).value().score, 1'600'000);
        QVERIFY(!runwayOf({39}, {}));
    }

    void pace() {
        QCOMPARE(143'412 - Pace::threshold(1'000'000, 31).value(), 24'806);
        QCOMPARE(Pace::threshold(1'000'000, 130), 508'560);
        QCOMPARE(Pace::threshold(1'500'000, 130), 752'050);
    }

    void rateStillNeeded() {
        QCOMPARE(neededRate(from18At(226), 955'300, 1'000'000), (NeededRate{true, 1}));
        QVERIFY(!neededRate(from18At(226), 955'299, 1'000'000).reachable);
        // Three Singles on 28 and one into 29 pay 4,680.
        QCOMPARE(neededRate(from18At(226), 995'320, 1'000'000), (NeededRate{true, 0}));
        QCOMPARE(neededRate(from18At(226), 975'310, 1'000'000), (NeededRate{true, 0.5}));
        QVERIFY(!neededRate(from18At(230), 999'000, 1'000'000).reachable);
    }

    void theRateNeededAimsAtTheGamesOwnKillScreen() {
        QVERIFY(mostPoints({0}, Pace::finishLine) < 999'999);
        const std::int64_t most = mostPoints({0}, 290);
        QCOMPARE(neededRate({0}, 0, most), (NeededRate{true, 1}));
        QVERIFY(neededRate({0}, 0, 999'999).reachable && !neededRate({0}, 0, most + 1).reachable);
        QCOMPARE(neededRate({18}, 0, 754'360, milestoneAfter(18, nes::Region::Pal)),
                 (NeededRate{true, 1}));
        QVERIFY(neededRate({29}, 0, 999'999, milestoneAfter(29, nes::Region::Ntsc)).reachable);
    }

    void onPalTheRunwayIsToLevel19() {
        const Runway runway = runwayOf({18}, {}, nes::Region::Pal).value();
        QCOMPARE(runway.level, 19);
        QCOMPARE(runway.score, 754'360);
        QCOMPARE(runwayOf(from18At(130), {}, nes::Region::Pal).value().level, 29);
    }
};

RIGHTWELL_TEST(RunwayTest)

} // namespace rightwell::testing

#include "runway_test.moc"
