#include "storage/files.h"
#include "storage/history.h"
#include "support/games.h"
#include "support/recordings.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace rightwell::testing {

class HistoryTest : public QObject {
    Q_OBJECT

    // Only a hang takes this long.
    static constexpr int patience = 120'000;

    static std::vector<LoggedGame> gamesIn(const QString& path) {
        return Database(path).contents().logbook.games();
    }

    static std::vector<LoggedGame> gamesAtLaunch(const QString& path) {
        History history(path);
        QObject asker;
        bool caughtUp = false;
        history.ask(
            &asker, [](Database&) { return true; }, [&caughtUp](bool) { caughtUp = true; });
        if (!QTest::qWaitFor([&caughtUp] { return caughtUp; }, patience))
            throw std::runtime_error("The history never answered.");
        return history.logbook().games();
    }

private slots:
    void aGameIsSavedInTheBackground() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QSignalSpy saved(&history, &History::saved);
        history.save(shortGame(18), someEvening + 5000);
        QVERIFY(history.logbook().games().empty());
        QVERIFY(saved.wait(patience));
        const LoggedGame game = history.logbook().games().at(0);
        QCOMPARE(saved[0][0].toLongLong(), game.id);
        QCOMPARE(game.score, 22'800);
        QCOMPARE(game.outcome, Outcome::Abandoned);
        QCOMPARE(game.endedAt, someEvening + 5000);
        QCOMPARE(gamesIn(history.path()).size(), 1U);
        QVERIFY(!Spool::holdsGames(history.path()));
    }

    void aGameThatWasRecoveredFirstStillGetsItsEnd() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        History(path).save(shortGame(18), someEvening + 5000);
        QCOMPARE(gamesIn(path).at(0).endedAt, someEvening + 5000);
    }

    void queriesRunOnAnotherThread() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QThread* used = nullptr;
        history.ask(
            this, [](Database&) { return QThread::currentThread(); },
            [&used](QThread* thread) { used = thread; });
        QTRY_VERIFY_WITH_TIMEOUT(used, patience);
        QVERIFY(used != QThread::currentThread());
    }

    void quittingAtOnceLosesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        {
            History history(path);
            for (int level = 0; level < 20; ++level) {
                history.keepPlaying(shortGame(level, someEvening + level));
                history.save(shortGame(level, someEvening + level), someEvening + 5000);
            }
        }
        const auto games = gamesIn(path);
        QCOMPARE(games.size(), 20U);
        for (const LoggedGame& game : games)
            QCOMPARE(game.endedAt, someEvening + 5000);
        QVERIFY(!Spool::holdsGames(path));
    }

    void aGameWaitsWhileTheHistoryIsUnusable() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const QByteArray other = QByteArray("not a database\n").repeated(100);
        writeFile(path, other);
        History history(path);
        QString trouble;
        connect(&history, &History::trouble, this,
                [&trouble](const QString& text) { trouble = text; });
        history.save(shortGame(18), someEvening + 5000);
        QTRY_VERIFY_WITH_TIMEOUT(trouble.contains("kept aside"), patience);
        QVERIFY(history.loaded() && Spool::holdsGames(path));
        QCOMPARE(bytesOf(path), other);

        QVERIFY(QFile::remove(path));
        history.refresh();
        QTRY_VERIFY_WITH_TIMEOUT(trouble.isEmpty(), patience);
        QCOMPARE(history.logbook().games().size(), 1U);
        QVERIFY(!Spool::holdsGames(path));
    }

    void aWaitingGameSurvivesARestart() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        writeFile(path, QByteArray("not a database\n").repeated(100));
        History(path).save(shortGame(18), someEvening + 5000);
        QVERIFY(QFile::remove(path));
        QCOMPARE(gamesAtLaunch(path).at(0).score, 22'800);
    }

    void aGameUnderWayIsRecoveredOnlyOnceItsProgramHasGone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Replay replay = shortGame(18);
        replay.setup.set("outcome", "interrupted");
        {
            Spool spool(path);
            spool.keepPlaying(replay);
            QVERIFY(gamesAtLaunch(path).empty());
        }
        QCOMPARE(gamesAtLaunch(path).at(0).outcome, Outcome::Interrupted);
        QVERIFY(!Spool::holdsGames(path));
    }

    void aCrashAfterTheEndLeavesOneGame() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Replay beginning = shortGame(18);
        beginning.inputs.resize(20);
        Spool(path).keepPlaying(beginning);
        Spool(path).keepFinished(shortGame(18));
        const auto games = gamesAtLaunch(path);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].score, 22'800);
    }

    void anUnreadableWaitingGameIsNamedAndKept() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        const QString file = Spool(database.connection().path()).keepFinished(shortGame(18));
        writeFile(file, "rightwell-replay 2\n");
        VERIFY_CONTAINS(Spool::recover(database).join('\n'), file + ":1: replay version 2");
        QVERIFY(QFile::exists(file));
    }

    void theDataFolderTakesWhatTheHistorysFolderWillNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        writeFile(path + "-unsaved", "a file where the folder should be");
        QVERIFY(!Spool(path).keepFinished(shortGame(18)).startsWith(folder.path()));
        QCOMPARE(gamesAtLaunch(path).size(), 1U);
    }

    void aHistoryThatIsRemovedWhileOpenIsBegunAgain() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QSignalSpy saved(&history, &History::saved);
        history.save(shortGame(18), someEvening + 5000);
        QVERIFY(saved.wait(patience));
        QVERIFY(QFile::remove(history.path()));
        history.save(shortGame(19), someEvening + 5000);
        QVERIFY(saved.wait(patience));
        QCOMPARE(gamesIn(history.path()).at(0).startLevel, 19);
    }

    void aLastEditIsKeptThoughAWaitingFileIsUnreadable() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        writeFile(Spool(path).keepFinished(shortGame(19)), "nonsense");
        {
            History history(path);
            QVERIFY(QSignalSpy(&history, &History::trouble).wait(patience));
            Entry entry = history.logbook().games().at(0);
            for (const char* note : {"first", "second", "last"}) {
                entry.note = note;
                history.update(entry);
            }
        }
        QCOMPARE(gamesIn(path).at(0).note, "last");
    }

    void deletingCanBeUndoneUntilTheNextLaunch() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const std::int64_t kept = Database(path).add(recordOf(shortGame(18))).id;
        const std::int64_t dropped = Database(path).add(recordOf(shortGame(19))).id;
        {
            History history(path);
            history.change([=](Database& database) { database.setDeleted({kept, dropped}, true); });
            history.change([=](Database& database) { database.setDeleted({kept}, false); });
            QTRY_COMPARE_WITH_TIMEOUT(history.logbook().games().size(), 1U, patience);
        }
        QCOMPARE(Database(path).record(dropped).figures.startLevel, 19);
        QCOMPARE(gamesAtLaunch(path).size(), 1U);
        const Database database(path);
        VERIFY_CONTAINS(refusal<StorageError>([&] { database.record(dropped); }), "no longer");
        QCOMPARE(replayFrom(database.record(kept).file.bytes), shortGame(18));
        QCOMPARE(database.connection().scalar("SELECT count(*) FROM files").toInt(), 1);
    }

    void anotherProgramsGamesAppearOnRefresh() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QTRY_VERIFY_WITH_TIMEOUT(history.loaded(), patience);
        Database(history.path()).add(recordOf(shortGame(18)));
        history.refresh();
        QTRY_COMPARE_WITH_TIMEOUT(history.logbook().games().size(), 1U, patience);
    }
};

RIGHTWELL_TEST(HistoryTest)

} // namespace rightwell::testing

#include "history_test.moc"
