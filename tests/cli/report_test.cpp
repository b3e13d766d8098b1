#include "coaching/grading.h"
#include "files/files.h"
#include "player/simulated_player.h"
#include "support/cli.h"
#include "support/refusal.h"
#include "support/suite.h"
#include "text/words.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace rightwell::testing {

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void withNoHistoryThereIsOnlyARoutine() {
        const QTemporaryDir folder;
        const Run run = cli({"report", "--json", "--db", folder.filePath("none.db")});
        QCOMPARE(run.status, 0);
        const QJsonObject report = QJsonDocument::fromJson(run.out).object();
        QVERIFY(report["maxout_chance"].isNull());
        QCOMPARE(report["weaknesses"], QJsonArray());
        QCOMPARE(report["plan"][0]["drill"], "transition");
        QVERIFY(!QFile::exists(folder.filePath("none.db")));
        QCOMPARE(cli({"report", "--minutes", "7"}).status, 2);
    }

    void itGradesImportedGamesOnceAndNamesTheirWeakness() {
        const QTemporaryDir folder;
        const QString history = folder.filePath("history.db");
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Replay game = coach::simulate(coach::seededStart(seed, 18), coachWeights(),
                                          {{15}, {0, 0.2}}, seed, {.pieces = 70});
            game.setup.remove(keys::assists);
            writeFile(folder.filePath(QString::number(seed) + ".replay"),
                      QByteArray::fromStdString(writeReplay(game)));
        }
        QCOMPARE(cli({"import", folder.path(), "--mine", "--db", history}).status, 0);
        const Run run = cli({"report", "--json", "--db", history});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "Grading game 1 of 20");
        const QJsonObject report = QJsonDocument::fromJson(run.out).object();
        QVERIFY(report["maxout_chance"].isDouble());
        QCOMPARE(report["weaknesses"][0]["cause"], "overshoot");
        QCOMPARE(report["weaknesses"][0]["habit"], "overshoot");
        const QJsonValue budget = report["budget"];
        QCOMPARE(budget["usual"].toInt() + budget["dying_early"].toInt() +
                     budget["burns_before"].toInt() + budget["burns_after"].toInt(),
                 999'999);
        QVERIFY(report["weaknesses"][0]["points_per_game"].toDouble() >
                report["weaknesses"][1]["points_per_game"].toDouble());
        QCOMPARE(report["plan"][0]["drill"], "lesson");
        QCOMPARE(report["plan"][1]["drill"], "tap-quantity");

        const Run again = cli({"report", "--db", history});
        QCOMPARE(again.errors, "");
        VERIFY_CONTAINS(again.out, "Going too far");
        VERIFY_CONTAINS(again.out, "Count the columns");
        // Rounded, a score just short of a maxout would read as one.
        VERIFY_CONTAINS(again.out,
                        "You usually score " + Words::number(budget["usual"].toInt()).toUtf8());
    }
};

RIGHTWELL_TEST(ReportTest)

} // namespace rightwell::testing

#include "report_test.moc"
