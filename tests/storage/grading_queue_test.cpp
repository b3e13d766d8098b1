#include "coaching/grading.h"
#include "coaching/grading_queue.h"
#include "files/files.h"
#include "review/version.h"
#include "storage/backup.h"
#include "storage/mistakes.h"
#include "support/conformance_cases.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace rightwell::testing {

class GradingQueueTest : public QObject {
    Q_OBJECT

    static QList<int> piecesOf(const std::vector<Mistake>& mistakes) {
        QList<int> pieces;
        for (const Mistake& mistake : mistakes)
            pieces << mistake.piece;
        std::ranges::sort(pieces);
        return pieces;
    }

private slots:
    void anOlderCoachsGradesAreReplacedAndMendedPositionsStayMended() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        GradedGame expected;
        std::vector<Mistake> unmended;
        {
            Database database(path);
            GameRecord played = recordOf(replayOfCase("nes/start-15-das-to-19"));
            played.entry.mine = true;
            played.entry.source = Source::Played;
            database.add(played);
            expected = graded(database.record(1), {});
            storeGrades(database, 1, expected);
            unmended = dueMistakes(database, 0);
            QVERIFY(unmended.size() >= 2 && unmended.front().game == 1);
            dismiss(database, unmended.front());
            unmended.erase(unmended.begin());

            // The older coach found another accuracy, other losses, and one more mistake.
            const Connection& connection = database.connection();
            connection.run(
                "UPDATE games SET coach_version = ?, accuracy_before = 0.01 WHERE id = 1",
                {coach::coachVersion - 1});
            connection.run("UPDATE mistakes SET loss = 1");
            connection.run("INSERT INTO mistakes (fingerprint, piece, loss, mended) SELECT "
                           "fingerprint, 9999, 1, 0 FROM games WHERE id = 1");
            QVERIFY(database.loggedGame(1).byOlderCoach);
        }
        writeFile(path + ".old", bytesOf(path));
        {
            History history(path);
            const GradingQueue queue(history, [] { return coach::Hands{}; });
            QTRY_VERIFY_WITH_TIMEOUT(
                history.logbook().find(1) && !history.logbook().find(1)->byOlderCoach, 120'000);
            QCOMPARE(history.logbook().find(1)->accuracyBefore, expected.summary.accuracyBefore);
        }
        Database database(path);
        restore(database, path + ".old"); // which must not bring the old mistakes back
        QVERIFY(!database.loggedGame(1).byOlderCoach);
        QCOMPARE(database.loggedGame(1).accuracyBefore, expected.summary.accuracyBefore);
        const std::vector<Mistake> after = dueMistakes(database, 0);
        QCOMPARE(piecesOf(after), piecesOf(unmended));
        QVERIFY(database.connection()
                    .scalar("SELECT min(loss) FROM mistakes JOIN games USING (fingerprint) WHERE "
                            "id = 1 AND NOT mended")
                    .toInt() > 1);
    }
};

RIGHTWELL_TEST(GradingQueueTest)

} // namespace rightwell::testing

#include "grading_queue_test.moc"
