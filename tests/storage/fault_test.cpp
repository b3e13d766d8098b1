#include "files/files.h"
#include "storage/history_process.h"
#include "storage/schema.h"
#include "storage/spool.h"
#include "support/conformance_cases.h"
#include "support/filled_history.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace rightwell::testing {

/// Each fault is named, leaves the file as it was, and only delays the games played meanwhile.
class FaultTest : public QObject {
    Q_OBJECT

    /// The user to be instead of root, who may write anything.
    static constexpr unsigned nobody = 65'534;

    static void playOneGame(const QString& path, std::optional<unsigned> user = std::nullopt) {
        HistoryProcess process(path, user);
        process.order("play 1");
        process.await("saved 1");
        process.quit();
    }

    static void verifyKeptAside(HistoryProcess& process, const QString& path, const char* cause) {
        process.order("play 2");
        const QString message = process.await("kept aside");
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, path);
        QVERIFY(process.saved().isEmpty() && Spool::holdsAnything(path));
    }

    static void verifyArrives(HistoryProcess& process, const QString& path) {
        process.order("refresh");
        process.await("all well");
        QCOMPARE(process.saved(), QList{2});
        QCOMPARE(process.count(), 2);
        QCOMPARE(numbersIn(path), (QList{1, 2}));
        QVERIFY(!Spool::holdsAnything(path));
    }

private slots:
#ifdef Q_OS_UNIX // for its limit on the size of files, and its users
    void aDiskWithRoomOnlyForAReplay() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        playOneGame(path);
        const QByteArray before = bytesOf(path);
        HistoryProcess process(path);
        QCOMPARE(process.count(), 1);
        process.order("limit 6000");
        verifyKeptAside(process, path, "the disk is full");
        QVERIFY(bytesOf(path) == before);
        process.order("limit -1");
        verifyArrives(process, path);
    }

    void aDiskWithNoRoomAtAll_data() {
        QTest::addColumn<bool>("quits");
        QTest::newRow("the player stays") << false;
        QTest::newRow("the player quits") << true;
    }

    void aDiskWithNoRoomAtAll() {
        QFETCH(bool, quits);
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        playOneGame(path);
        HistoryProcess process(path);
        QCOMPARE(process.count(), 1);
        process.order("limit 0");
        process.order("play 2");
        VERIFY_CONTAINS(process.await("held in memory"), "the disk is full");
        process.order("limit -1");
        if (quits) {
            process.quit();
            QCOMPARE(HistoryProcess(path).count(), 2);
        } else {
            verifyArrives(process, path);
        }
    }

    void aReadOnlyFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        std::optional<unsigned> user;
        if (geteuid() == 0) {
            user = nobody;
            if (chown(qPrintable(folder.path()), *user, *user) != 0)
                QSKIP("Root can write a read-only file, and there is no other user to be.");
        }
        playOneGame(path, user);
        const QByteArray before = bytesOf(path);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        HistoryProcess process(path, user);
        QCOMPARE(process.count(), 1);
        verifyKeptAside(process, path, "is read-only");
        QVERIFY(bytesOf(path) == before);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        verifyArrives(process, path);
    }

    void aClosedHistoryCanBeReadWhereNothingCanBeWritten_data() {
        QTest::addColumn<bool>("fullDisk");
        QTest::addColumn<bool>("old");
        QTest::newRow("a full disk") << true << false;
        QTest::newRow("a full disk, and an old history") << true << true;
        QTest::newRow("a read-only folder") << false << false;
        QTest::newRow("a read-only folder, and an old history") << false << true;
    }

    void aClosedHistoryCanBeReadWhereNothingCanBeWritten() {
        QFETCH(bool, fullDisk);
        QFETCH(bool, old);
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        const QString path = folder.filePath("history.db");
        writeFile(path, bytesOf(testFile("fixtures/version-2.db")));
        if (!old)
            Database{path};
        const QByteArray before = bytesOf(path);
        QVERIFY(chmod(qPrintable(path), 0666) == 0 &&
                chmod(qPrintable(elsewhere.path()), 0777) == 0);
        QVERIFY(chmod(qPrintable(folder.path()), fullDisk ? 0777 : 0555) == 0);
        const auto tidy = qScopeGuard([&folder] { chmod(qPrintable(folder.path()), 0700); });

        HistoryProcess window(path, geteuid() == 0 ? std::optional(nobody) : std::nullopt,
                              fullDisk);
        QCOMPARE(window.count(), 6);
        window.order("export");
        QCOMPARE(window.await("rows "), "rows 7");
        QVERIFY(bytesOf(path) == before);
        if (fullDisk) // the limit that stands in for it holds for every disk
            return;
        window.order("backup " + elsewhere.filePath("backup.db"));
        window.await("backed up");
        QCOMPARE(Database(elsewhere.filePath("backup.db")).gameCount(), 6);
    }
#endif

    void aLockedFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        playOneGame(path);
        const Connection other(path);
        other.run("BEGIN IMMEDIATE");
        HistoryProcess process(path);
        QCOMPARE(process.count(), 1);
        verifyKeptAside(process, path, "locked by another program");
        other.run("ROLLBACK");
        verifyArrives(process, path);
    }

    void aDamagedFile_data() {
        QTest::addColumn<int>("page");
        QTest::newRow("at the start") << 0;
        QTest::newRow("among old games") << -1;
    }

    void aDamagedFile() {
        QFETCH(int, page);
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        fillHistory(path, 200);
        QByteArray damaged = bytesOf(path);
        constexpr int pageSize = 4096;
        if (page < 0)
            page = int(damaged.indexOf("topped-out", damaged.size() / 2) / pageSize);
        damaged.replace(page * pageSize, pageSize, QByteArray(pageSize, 'x'));
        writeFile(path, damaged);
        {
            HistoryProcess process(path);
            verifyKeptAside(process, path, "is damaged");
            process.quit();
        }
        VERIFY_CONTAINS(refusal<std::runtime_error>([&] { exportedByCommandLine(path); }),
                        "is damaged");
        QVERIFY(bytesOf(path) == damaged);
        QVERIFY(QFile::rename(path, path + ".damaged"));
        QCOMPARE(HistoryProcess(path).count(), 1);
        QCOMPARE(numbersIn(path), QList{2});
    }

    void aNewerHistory_data() {
        QTest::addColumn<bool>("whileOpen");
        QTest::newRow("at launch") << false;
        QTest::newRow("made so while open") << true;
    }

    void aNewerHistory() {
        QFETCH(bool, whileOpen);
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const auto setVersion = [&path](qsizetype version) {
            const Connection connection(path);
            connection.run("PRAGMA user_version = " + QString::number(version));
        };
        playOneGame(path);
        if (!whileOpen)
            setVersion(migrations().size() + 1);
        HistoryProcess process(path);
        if (whileOpen) {
            QCOMPARE(process.count(), 1);
            setVersion(migrations().size() + 1);
        }
        const QByteArray before = bytesOf(path);
        verifyKeptAside(process, path, "newer version");
        QVERIFY(bytesOf(path) == before);
        setVersion(migrations().size());
        verifyArrives(process, path);
    }
};

RIGHTWELL_TEST(FaultTest)

} // namespace rightwell::testing

#include "fault_test.moc"
