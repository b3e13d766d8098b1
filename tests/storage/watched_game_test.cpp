#include "coaching/debriefer.h"
#include "files/recorded_games.h"
#include "support/captures.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/patience.h"
#include "support/suite.h"

namespace rightwell::testing {

/// A game on a console is guarded, stored and graded as one that is played here.
class WatchedGameTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    WatchedGame m_whole;

    QString path() const { return m_folder->filePath("history.db"); }
    WatchedGame firstFrames(std::size_t count) const {
        WatchedGame beginning = m_whole;
        beginning.frames.resize(count);
        return beginning;
    }
    std::vector<GameRecord> recovered() const {
        Database database(path());
        if (const QStringList problems = Spool::recover(database); !problems.isEmpty())
            throw std::runtime_error(problems.first().toStdString());
        std::vector<GameRecord> games;
        const Contents contents = database.contents();
        for (const LoggedGame& game : contents.logbook.games())
            games.push_back(database.record(game.id));
        return games;
    }

private slots:
    void initTestCase() {
        const QByteArray bytes = ngfOf(filmed(replayOfCase("nes/start-29-roll")));
        m_whole = {ngf::framesOf({{bytes.constData(), std::size_t(bytes.size())}}),
                   nes::Region::Pal, someEvening};
    }
    void init() { m_folder.emplace(); }

    void aCrashLeavesTheGameSoFar() {
        Spool(path()).keepPlaying(firstFrames(300));
        const std::vector<GameRecord> games = recovered();
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].entry.startedAt, someEvening);
        QVERIFY(games[0].entry.cutShort() && games[0].figures.pieces > 3);
        QCOMPARE(games[0].entry.drill->region, nes::Region::Pal);
        QCOMPARE(recordingIn(games[0].file).frames.size(), 300U);
        QVERIFY(!Spool::holdsAnything(path()));
    }

    void aCrashJustAfterTheEndLeavesOneGame() {
        Spool(path()).keepPlaying(firstFrames(300));
        Spool(path()).keepFinished(m_whole);
        const std::vector<GameRecord> games = recovered();
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].figures.score,
                 Playthrough(replayOfCase("nes/start-29-roll")).figures().score);
    }

    void framesWithNoPlayLeaveNothing() {
        Spool(path()).keepPlaying(firstFrames(3));
        QVERIFY(recovered().empty() && !Spool::holdsAnything(path()));
    }

    void itIsStoredWithItsDebrief() {
        History history(path());
        Debriefer debriefer(history);
        const QFuture<GradedGame> graded = debriefer.grade(m_whole, {});
        history.saveGame(m_whole, someEvening + 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(history.logbook().games().size() == 1 &&
                                     history.logbook().games().begin()->graded,
                                 patience);
        QVERIFY(graded.result().grades.size() > 3);
        QCOMPARE(history.logbook().games().begin()->cause, graded.result().debrief.cause);
    }
};

RIGHTWELL_TEST(WatchedGameTest)

} // namespace rightwell::testing

#include "watched_game_test.moc"
