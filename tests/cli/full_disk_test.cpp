#include "files/files.h"
#include "storage/database.h"
#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace rightwell::testing {

/// The command line does what it can on a disk that takes no more, and says what it could not.
class FullDiskTest : public QObject {
    Q_OBJECT

    /// No file can be written past its first `kibibytes`.
    static Run cliWithRoomFor(qint64 kibibytes, const QStringList& arguments) {
        return runToEnd(
            "bash",
            QStringList{"-c", QString("trap '' XFSZ; ulimit -f %1; exec \"$@\"").arg(kibibytes),
                        "-", RIGHTWELL_BIN_DIR "/rightwell-cli"} +
                arguments);
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_UNIX
        QSKIP("Only Unix can limit the size of files");
#endif
    }

    void aReportIsPrintedThoughItsGradesCannotBeKept() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        for (int level = 15; level < 19; ++level)
            Database(path).add(recordOf(shortGame(level)));
        const QByteArray before = bytesOf(path);
        const Run run = cliWithRoomFor(1, {"report", "--json", "--db", path});
        VERIFY_CONTAINS(QString(run.errors), "the disk is full");
        QVERIFY(run.status == 0 && bytesOf(path) == before);
        QCOMPARE(run.out, cli({"report", "--json", "--db", path}).out);
    }

    void anImportSaysHowManyGamesItAdded() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        writeFile(folder.filePath("a.replay"),
                  QByteArray::fromStdString(writeReplay(shortGame(5))));
        const Run run = cliWithRoomFor(1, {"import", folder.filePath("a.replay"), "--db", path});
        VERIFY_CONTAINS(QString(run.errors), "the disk is full");
        VERIFY_CONTAINS(QString(run.out), "0 added");
        QCOMPARE(run.status, 1);
    }
};

RIGHTWELL_TEST(FullDiskTest)

} // namespace rightwell::testing

#include "full_disk_test.moc"
