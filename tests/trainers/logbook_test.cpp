#include "logbook/logbook.h"
#include "logbook/qualifier.h"
#include "logbook/trends.h"
#include "support/drills.h"
#include "support/suite.h"

namespace rightwell::testing {

class LogbookTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t minute = 60'000;

    /// A full game of ten minutes from level 18.
    static LoggedGame game(int id, std::int64_t startedAt, std::int64_t score = 0) {
        LoggedGame game;
        game.id = id;
        game.startedAt = startedAt;
        game.endedAt = startedAt + 10 * minute;
        game.score = score;
        game.startLevel = 18;
        setDrillFact(game, &Drill::fullGame, true);
        return game;
    }

    static QList<int> sessionsOf(const Logbook& logbook) {
        QList<int> sessions;
        for (const LoggedGame& each : logbook.games())
            sessions << each.session;
        return sessions;
    }

    /// Three games a session, over several blocks.
    static std::vector<LoggedGame> manyGames() {
        std::vector<LoggedGame> games;
        for (int id = 1; id <= 3 * int(GameList::blockSize); ++id) {
            games.push_back(game(id, (id + id / 3 * 600) * minute, id));
            games.back().fingerprint = std::to_string(id);
        }
        return games;
    }

private slots:
    void aChangeLeavesCopiesAloneAndSharesTheRest() {
        std::vector<LoggedGame> games = manyGames();
        const Logbook before(games);
        Logbook after = before;
        for (const int id : {1000, 1001}) {
            games.push_back(game(id, games.back().endedAt + minute));
            after.put(games.back());
        }
        games[0].note = "Late flip";
        after.edit({games[0]});
        games[1].graded = true;
        after.grade(games[1].id, games[1]);
        QVERIFY(std::ranges::equal(after.games(), Logbook(games).games()));
        QVERIFY(std::ranges::equal(before.games(), Logbook(manyGames()).games()));
        QCOMPARE(&after.games().at(GameList::blockSize), &before.games().at(GameList::blockSize));
        QCOMPARE(after.games().rbegin()->id, 1001);
    }

    void movedGamesAreSortedAndNumberedAgain() {
        std::vector<LoggedGame> games = manyGames();
        Logbook logbook(games);
        const Logbook before = logbook;
        games[300].startedAt = games[300].endedAt = games[200].startedAt + 300 * minute;
        games[301].mine = false;
        logbook.edit({games[300], games[301]});
        QCOMPARE(&logbook.games().front(), &before.games().front());
        games.push_back(game(1000, 0));
        logbook.put(games.back());
        QVERIFY(std::ranges::equal(logbook.games(), Logbook(games).games()));
    }

    void aSelectionOutlivesItsLogbook() {
        Logbook logbook(manyGames());
        const Selection all(logbook, {});
        logbook.put(game(1, minute, 999));
        logbook = {};
        QCOMPARE(all.games.front(), &all.games.logbook.games().front());
        QCOMPARE(all.games.front()->score, 1);
    }

    void moreThanTwoHoursEndsASession() {
        const std::int64_t evening = 23 * 60 * minute;
        const Logbook logbook({game(1, evening), game(2, evening + 130 * minute),
                               game(3, evening + 260 * minute + 1)});
        QCOMPARE(sessionsOf(logbook), (QList{1, 1, 2}));
    }

    void aGameInTheGapJoinsTwoSessionsIfItIsMine() {
        Logbook logbook({game(2, 200 * minute), game(1, 0)});
        LoggedGame between = game(3, 100 * minute);
        between.mine = false;
        logbook.put(between);
        QCOMPARE(sessionsOf(logbook), (QList{1, 2, 3}));
        between.mine = true;
        logbook.put(between);
        QCOMPARE(sessionsOf(logbook), (QList{1, 1, 1}));
    }

    void onlyOwnFullGamesSetBests() {
        std::vector games{game(1, 0, 100), game(2, 1, 200)};
        games[1].outcome = Outcome::Abandoned;
        games.emplace_back(game(3, 2, 900)).mine = false;
        setDrillFact(games.emplace_back(game(4, 3, 900)), &Drill::fullGame, false);
        games.emplace_back(game(5, 4, 900)).doubtful = true;
        games.emplace_back(game(6, 5, 900)).setRegion(nes::Region::Pal);
        games.emplace_back(game(7, 6, 900)).startLevel = 19;
        const Logbook logbook(games);
        QCOMPARE(logbook.best(RuleSet::Nes, nes::Region::Ntsc, 18), logbook.find(2));
        QCOMPARE(logbook.best(RuleSet::Nes, nes::Region::Pal, 18)->id, 6);
        QVERIFY(!logbook.best(RuleSet::Nes, nes::Region::Ntsc, 9));
    }

    void abandonedGamesStayOutOfTheMeans() {
        std::vector games{game(1, 0, 100), game(2, 1, 200), game(3, 2, 900), game(4, 3, 999'999)};
        games[3].outcome = Outcome::Abandoned;
        games[2].survived = true;
        games[3].survived = false;
        const Logbook logbook(games);
        const Summary summary = summarise(logbook.attemptsAt(""));
        QCOMPARE(summary.games, 4);
        QCOMPARE(summary.best, 999'999);
        QCOMPARE(summary.maxouts, 1);
        QCOMPARE(summary.mean, 400.0);
        QCOMPARE(summary.median, 200.0);
        QCOMPARE(summary.judged, 1);
        QCOMPARE(summary.survived, 1);
        games[3].inTrouble = true;
        const Logbook withALoss(games);
        QCOMPARE(summarise(withALoss.attemptsAt("")).judged, 2);
        QCOMPARE(summarise(withALoss.attemptsAt("")).median, 550.0);
        QCOMPARE(summarise(logbook.attemptsAt(""), true).median, 550.0);
        QVERIFY(!summarise(logbook.attemptsAt("transition: 5")).median);
    }

    void eachQualifierFormatCountsItsOwnGames() {
        using enum QualifierFormat;
        const std::vector<QualifierGame> games{
            {941'540, 1}, {1'220'000, 10}, {300'000, 100}, {999'999, 1000}};
        const auto resultOf = [&games](QualifierFormat format, std::int64_t bar = 999'999,
                                       int inMean = 2) {
            return QualifierResult::of({.bar = bar, .format = format, .gamesInMean = inMean},
                                       games);
        };
        QCOMPARE(resultOf(Maxouts).maxouts, 2);
        QCOMPARE(resultOf(Maxouts).kicker, 941'540);
        QCOMPARE(resultOf(Maxouts).deadTime, 100);
        QCOMPARE(resultOf(Maxouts, 1'300'000).maxouts, 0);
        QCOMPARE(resultOf(Maxouts, 1'300'000).kicker, 1'220'000);
        QCOMPARE(resultOf(Mean).mean, 1'109'999);
        QCOMPARE(resultOf(Mean).deadTime, 101);
        QCOMPARE(resultOf(Mean, 999'999, 5).mean, 3'461'539 / 5); // a missing game counts as 0
        QCOMPARE(resultOf(Best).best, 1'220'000);
        QCOMPARE(resultOf(Best).counts, (std::vector{false, true, false, false}));
        QCOMPARE(resultOf(Points).points, 4 + 2);
        const QualifierTerms terms{.bar = 999'999};
        QCOMPARE(terms.pointsFor(999'998), 0);
        QCOMPARE(terms.pointsFor(1'099'999), 2);
        QCOMPARE(terms.pointsFor(1'100'000), 3);
    }

    void onlyANamedSpotHasARecord() {
        LoggedGame spot = game(1, 0);
        spot.drill = storedDrill("takeover", "takeover: ");
        QVERIFY(Logbook({spot}).attemptsAt(spot.drill->key).empty());
        spot.drill = storedDrill("takeover", "takeover: Spire", "Spire");
        QCOMPARE(Logbook({spot}).attemptsAt(spot.drill->key).size(), 1U);
    }

    void aSurvivedDrillCountsHoweverItWasLeft() {
        std::vector<LoggedGame> attempts{game(1, 0, 500'000), game(2, minute, 700'000),
                                         game(3, 2 * minute, 10)};
        attempts[0].survived = attempts[2].survived = false;
        attempts[1].survived = true;
        attempts[1].outcome = attempts[2].outcome = Outcome::Abandoned;
        const Logbook logbook(attempts);
        const Selection all(logbook, {});
        QCOMPARE(all.summary(all.games).median, 600'000.0);
        QVERIFY(all.averaged(attempts[1]) && !all.averaged(attempts[2]));
    }

    void onePieceAttemptsAreNoGames() {
        std::vector<LoggedGame> games{game(1, 0, 100), game(2, 100 * minute, 900'000),
                                      game(3, 200 * minute, 300), game(4, 900 * minute, 900'000)};
        for (LoggedGame& each : games) {
            const char* kind = each.id % 2 == 0 ? "mistakes" : "position";
            each.drill = storedDrill(kind, kind);
        }
        const Logbook logbook(games);
        QCOMPARE(sessionsOf(logbook), (QList{1, 1, 2, 0}));
        const Selection all(logbook, {});
        QCOMPARE(all.games.size(), 2U);
        for (const Summary& summary : {all.summary(all.games), summarise(all.games)})
            QVERIFY(summary.games == 2 && summary.median == 200 && summary.best == 300);
        QVERIFY(!all.counts(games[1]) && logbook.attemptsAt("mistakes").empty());
    }
};

RIGHTWELL_TEST(LogbookTest)

} // namespace rightwell::testing

#include "logbook_test.moc"
