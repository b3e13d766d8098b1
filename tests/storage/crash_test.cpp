#include "files/files.h"
#include "storage/history_process.h"
#include "storage/spool.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

#include <random>

namespace rightwell::testing {

class CrashTest : public QObject {
    Q_OBJECT

    static QString lockIn(const QString& path) {
        return QDir(path + "-unsaved").entryInfoList({"*.lock"}).value(0).filePath();
    }

    static bool makeOld(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) &&
               file.setFileTime(QDateTime::currentDateTime().addDays(-2),
                                QFile::FileModificationTime);
    }

private slots:
    void twoHundredKillsLoseAndDoubleNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        std::mt19937 random(9);
        QList<int> acknowledged;
        int leftWaiting = 0;
        for (int round = 0; round < 200; ++round) {
            HistoryProcess process(path);
            process.order("flood " + QString::number(1 + round * 100'000));
            // With none to wait for, the kill falls on opening, or on recovering from the last.
            const int saves = round < 5 ? 0 : int(random() % 4);
            for (int save = 0; save < saves; ++save)
                process.await("saved ");
            QThread::usleep(random() % (saves == 0 ? 25'000 : 6000));
            process.kill();
            acknowledged += process.saved();
            leftWaiting += Spool::holdsAnything(path) ? 1 : 0;
            // Not every time: looking rolls back SQLite's journal, which the next process should
            // meet too.
            if (round % 4 == 3) {
                const QList<int> stored = numbersIn(path);
                for (const int number : process.saved())
                    QVERIFY2(stored.contains(number), qPrintable(QString::number(number)));
            }
        }
        const int shown = HistoryProcess(path).count();

        const Database database(path);
        database.connection().verify();
        const Contents contents = database.contents();
        QMap<std::int64_t, Outcome> outcomes;
        for (const LoggedGame& game : contents.logbook.games()) {
            QVERIFY2(!outcomes.contains(game.startedAt), "A game is stored twice.");
            outcomes[game.startedAt] = game.outcome;
            QCOMPARE(recordOf(replayFrom(database.record(game.id).file.bytes)).figures.score,
                     game.score);
        }
        for (const int number : std::as_const(acknowledged))
            QCOMPARE(outcomes.value(someEvening + number, Outcome::Interrupted),
                     Outcome::Abandoned);
        QCOMPARE(outcomes.size(), shown);
        QVERIFY2(!Spool::holdsAnything(path),
                 qPrintable(QDir(path + "-unsaved").entryList().join(' ')));
        qInfo("%d games acknowledged, %d stored; %d kills left games waiting",
              int(acknowledged.size()), shown, leftWaiting);
        QVERIFY(acknowledged.size() >= 200 && leftWaiting > 0);
    }

    void aKilledGameComesBackAsInterruptedButALivingOneIsLeftAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        HistoryProcess player(path);
        QCOMPARE(player.count(), 0);
        player.order("begin 7");
        QTRY_VERIFY_WITH_TIMEOUT(Spool::holdsAnything(path), 120'000);
        QVERIFY(makeOld(lockIn(path))); // as after a long pause
        QCOMPARE(HistoryProcess(path).count(), 0);
        QCOMPARE(exportedByCommandLine(path).count('\n'), 1);
        QVERIFY(Spool::holdsAnything(path));

        player.kill();
        QCOMPARE(exportedByCommandLine(path).count(",interrupted,"), 1);
        QCOMPARE(numbersIn(path), QList{7});
        QVERIFY(QDir(path + "-unsaved").isEmpty());
    }

    void aJournalIsAppliedOnlyToItsOwnFile_data() {
        QTest::addColumn<bool>("replaced");
        QTest::newRow("its own") << false;
        QTest::newRow("another, copied there after the crash") << true;
    }

    void aJournalIsAppliedOnlyToItsOwnFile() {
        QFETCH(bool, replaced);
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const QString other = folder.filePath("other.db");
        for (int level = 0; level < 20; ++level)
            Database(other).add(recordOf(shortGame(level)));
        HistoryProcess player(path);
        player.order("play 1");
        player.await("saved 1");
        player.order("stall");
        player.await("stalled");
        player.kill();
        QVERIFY(QFileInfo(path + "-journal").size() > 0);
        if (replaced)
            writeFile(path, bytesOf(other));

        const Contents contents = Database(path).contents();
        QCOMPARE(contents.logbook.games().size(), replaced ? 20U : 1U);
        QCOMPARE(contents.logbook.games().at(0).note, "");
        QCOMPARE(QFile::exists(path + "-journal.stale"), replaced);
    }

    void anOldVersionsLogIsNotAppliedToABackupCopiedThere() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database crashed(folder.filePath("crashed.db"));
        crashed.connection().run("PRAGMA journal_mode = WAL");
        crashed.add(recordOf(shortGame(18)));
        for (int level = 0; level < 20; ++level)
            Database(path).add(recordOf(shortGame(level, someEvening + level)));
        QVERIFY(QFile::copy(folder.filePath("crashed.db-wal"), path + "-wal"));
        QCOMPARE(Database(path).gameCount(), 20);
    }

    void aFileWithALogIsCopiedFirstAndAStrangersLogIsSetAside_data() {
        QTest::addColumn<int>("gamesOfTheCrashed");
        QTest::newRow("its own log") << 0;
        QTest::newRow("a smaller history's") << 2;
        QTest::newRow("a larger history's") << 30;
    }

    void aFileWithALogIsCopiedFirstAndAStrangersLogIsSetAside() {
        QFETCH(int, gamesOfTheCrashed);
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        // Leaves the file with that many games, and one more in its log, as version 1 could.
        const auto crashWith = [&folder](const QString& name, int games, std::int64_t evening) {
            Database live(folder.filePath("live-" + name));
            live.transaction([&] {
                for (int game = 0; game < games; ++game)
                    live.add(recordOf(shortGame(game, evening + game)));
            });
            live.connection().run("PRAGMA journal_mode = WAL");
            live.add(recordOf(shortGame(40, evening)));
            for (const char* suffix : {"", "-wal"})
                writeFile(folder.filePath(name + suffix),
                          bytesOf(folder.filePath("live-" + name + suffix)));
        };
        crashWith("history.db", 12, someEvening);
        const QByteArray before = bytesOf(path);
        const bool isStale = gamesOfTheCrashed > 0;
        if (isStale) {
            crashWith("other.db", gamesOfTheCrashed, someEvening + 1000);
            writeFile(path + "-wal", bytesOf(folder.filePath("other.db-wal")));
        }
        QCOMPARE(exportedByCommandLine(path).count('\n') - 1, isStale ? 12 : 13);
        QCOMPARE(QFile::exists(path + "-wal.stale"), isStale);
        QVERIFY(bytesOf(isStale ? path : path + ".before-log") == before);
    }

    void gamesSurviveTheWindowReadingItsOwnHistoryFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        HistoryProcess player(path);
        player.order("play 1");
        player.await("saved 1");
        player.order("sniff");
        QCOMPARE(exportedByCommandLine(path).count('\n'), 2);
        player.order("play 2");
        player.await("saved 2");
        player.kill();
        QCOMPARE(numbersIn(path), (QList{1, 2}));
    }

    void aLockThatNamesNobodyHoldsNoGameBack() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        HistoryProcess player(path);
        player.order("begin 7");
        QTRY_VERIFY_WITH_TIMEOUT(Spool::holdsAnything(path), 120'000);
        player.kill();
        writeFile(lockIn(path), ""); // as a kill while taking it leaves it
        QCOMPARE(HistoryProcess(path).count(), 1);
    }

    void theCommandLineExportsWhileGamesAreBeingWritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        HistoryProcess player(path);
        player.order("flood 1");
        for (int round = 0; round < 5; ++round) {
            player.await("saved ");
            const QByteArray table = exportedByCommandLine(path);
            QVERIFY(table.count(",abandoned,") >= player.saved().size());
            QCOMPARE(table.count(",interrupted,"), 0);
        }
        player.quit();
        const QList<int> numbers = numbersIn(path);
        QCOMPARE(QSet(numbers.begin(), numbers.end()).size(), numbers.size());
        QCOMPARE(numbers.last(), numbers.size());
    }

    void anOpenHistorySeesAnotherProgramsGamesOnRefresh() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        HistoryProcess window(path);
        QCOMPARE(window.count(), 0);
        Spool(path).keepFinished(shortGame(18));
        QCOMPARE(exportedByCommandLine(path).count('\n'), 2);
        QCOMPARE(window.count(), 0);
        window.order("refresh");
        QCOMPARE(window.count(), 1);
    }
};

RIGHTWELL_TEST(CrashTest)

} // namespace rightwell::testing

#include "crash_test.moc"
