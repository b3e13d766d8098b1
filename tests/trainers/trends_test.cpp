#include "logbook/trends.h"
#include "support/drills.h"
#include "support/suite.h"

namespace rightwell::testing {

class TrendsTest : public QObject {
    Q_OBJECT

    template <class ValueOf>
    static Points pointsOf(int count, ValueOf valueOf) {
        Points points;
        for (int i = 0; i < count; ++i)
            points.push_back({double(i), double(valueOf(i)), i});
        return points;
    }

private slots:
    void aFilterWantsWholeTagsAndAHalfOpenRange() {
        LoggedGame game;
        game.tags = "DAS, warm-up";
        game.startedAt = 100;
        Filter filter;
        filter.tag = "warm";
        QVERIFY(!filter.admits(game));
        filter.tag = "warm-up";
        filter.from = 100;
        QVERIFY(filter.admits(game));
        filter.until = 100;
        QVERIFY(!filter.admits(game));
    }

    void aFilterTellsDeathsApartAsTheirNamesDo() {
        LoggedGame game;
        game.habit = Habit::MakingHoles;
        Filter filter;
        for (const Cause cause : {Cause::Choice, Cause::Decline}) {
            game.cause = cause;
            filter.death = game.death().kind();
            QVERIFY(filter.admits(game));
            filter.death = Death{cause, Habit::NeedlessBurns}.kind();
            QCOMPARE(filter.admits(game), cause == Cause::Decline);
        }
    }

    void aDrillsScoreStandsOnlyAmongItsKind() {
        std::vector<LoggedGame> games(2);
        setDrillFact(games[0], &Drill::fullGame, true);
        games[0].score = 100'000;
        games[1].drill = Drill::of({{"transition", "5"}});
        games[1].score = 600'000;
        const Logbook logbook(games);
        const Selection all(logbook, {});
        QCOMPARE(all.summary(all.games).best, 100'000);
        Filter filter;
        filter.drill = "transition";
        const Selection drill(logbook, filter);
        QCOMPARE(drill.summary(drill.games).best, 600'000);
    }

    void theMedianLooksBackOverItsWindow() {
        const Points medians = rollingMedian(pointsOf(30, std::identity()));
        QCOMPARE(medians.size(), 30U);
        QCOMPARE(medians[2].y, 1.0);
        QCOMPARE(medians.back().y, 19.5);
        QVERIFY(rollingMedian({}).empty());
    }

    void aLongHistoryIsThinnedButEndsOnItsLatestGame() {
        const Points medians = rollingMedian(pointsOf(10'007, std::identity()));
        QVERIFY(medians.size() <= 200);
        QCOMPARE(medians.back().game, 10'006);
    }

    void theBestOnlyRises() {
        const Points bests = runningBest({{0, 5}, {1, 3}, {2, 5}, {3, 8}});
        QVERIFY(bests == (Points{{0, 5}, {3, 8}}));
    }

    void theIntervalIsWilsons() {
        const ShareTrend trend = rollingShare(pointsOf(10, [](int i) { return i < 8; }));
        QCOMPARE(trend.share.back().y, 0.8);
        QCOMPARE(qRound(trend.low.back().y * 1000), 490);
        QCOMPARE(qRound(trend.high.back().y * 1000), 943);
    }
};

RIGHTWELL_TEST(TrendsTest)

} // namespace rightwell::testing

#include "trends_test.moc"
