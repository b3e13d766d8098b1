#include "files/files.h"
#include "files/gzip.h"
#include "setup/game_options.h"
#include "storage/spool.h"
#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"
#include "support/trace_comparison.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace rightwell::testing {

class CommandLineTest : public QObject {
    Q_OBJECT

    /// Two games a day apart, the later one stored first.
    static QString historyIn(const QTemporaryDir& folder) {
        const QString path = folder.filePath("history.db");
        Database database(path);
        database.add(recordOf(shortGame(19, someEvening + 86'400'000)));
        database.add(recordOf(shortGame(18)));
        return path;
    }

private slots:
    void helpAndVersion() {
        const Run help = cli({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* command :
             {"trace", "stats", "ceiling", "import", "export", "backup", "restore", "rescue"}) {
            VERIFY_CONTAINS(help.out, command);
            VERIFY_CONTAINS(cli({command, "--help"}).out, QString("[options] ") + command);
        }
        QCOMPARE(cli({"--version"}).out, "rightwell-cli " RIGHTWELL_VERSION "\n");
    }

    void badUsage_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) { QTest::newRow(line) << cause; };
        row(" ", "A command is missing");
        row("juggle", "Unknown command 'juggle'");
        row("trace", "A file is missing");
        row("trace a b", "Unexpected argument 'b'");
        row("trace a --json", "Unknown option 'json'");
        row("stats --json", "A file is missing");
        row("ceiling --level 18", "--lines needs a whole number");
        row("ceiling --level 256 --lines 4", "--level needs a whole number from 0 to 255");
        row("ceiling --game chess --level 0 --lines 4", "--game must be");
        row("import --mine", "A file is missing");
        row("import a --mine --not-mine", "contradict");
        row("import a --region secam", "--region must be");
        row("restore", "A file is missing");
        row("backup a b", "Unexpected argument 'b'");
        row("export", "--format must be");
        row("export --format replay", "go together");
        row("export --format csv --out here", "go together");
        row("export --format csv --db", "Missing value");
    }

    void badUsage() {
        QFETCH(QString, cause);
        const Run run = cli(QProcess::splitCommand(QString(QTest::currentDataTag())));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.errors, cause);
    }

    void traceAgreesWithARecording() {
        const Run run = cli({"trace", casePath("nes/push-down-reaches-cap")});
        QCOMPARE(run.status, 0);
        const QByteArray packed = bytesOf(testFile("conformance/nes/push-down-reaches-cap.tsv.gz"));
        QCOMPARE(
            firstDifference(gunzip(packed, 1 << 24).bytes.toStdString(), run.out.toStdString()),
            "");
    }

    void aBadReplayIsRefusedWithItsLine() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("bad.replay");
        writeFile(file, "rightwell-replay 1\nstart-level: 300\ninputs:\n");
        for (const char* command : {"trace", "stats"}) {
            const Run run = cli({command, file});
            QCOMPARE(run.status, 1);
            QCOMPARE(run.out, "");
            VERIFY_CONTAINS(run.errors, file + ":2: start-level must be a whole number");
        }
    }

    void statsAsJson() {
        const Run run = cli({"stats", "--json", casePath("nes/start-18-das-transition"),
                             "missing.replay", casePath("nes/start-18-roll-maxout-past-29")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "missing.replay: cannot be read");
        QCOMPARE(run.json().size(), 2);
        const QJsonObject game = run.json().at(0).toObject();
        QCOMPARE(game["game"].toString(), "nes");
        QCOMPARE(game["outcome"].toString(), "topped-out");
        QCOMPARE(game["start_level"].toInt(), 18);
        QCOMPARE(game["end_level"].toInt(), 20);
        QCOMPARE(game["score"].toInt(), 486'292);
        QCOMPARE(game["lines"].toInt(), 146);
        QCOMPARE(game["tetris_rate"].toDouble(), 4.0 * game["tetrises"].toInt() / 146);
        QVERIFY(game["level_29_score"].isNull());
        for (const char* name :
             {"start_lines", "transition", "num_droughts", "max_drought", "duration"})
            QVERIFY2(game[name].isDouble(), name);
        QVERIFY(run.json().at(1)["score"].toInt() > 999'999);
    }

    void statsForPeople() {
        const Run run = cli({"stats", casePath("nes/start-18-das-transition")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out.simplified(), "Score 486,292 Lines 146 Level 20 (from 18)");
    }

    void ceilingServesTheGameBoyGames() {
        const auto lastRow = [](const char* game, const char* lines) {
            return cli({"ceiling", "--game", game, "--level", "9", "--lines", lines})
                .out.trimmed()
                .split('\n')
                .last();
        };
        QCOMPARE(lastRow("gb", "200"), "50\t200\t20\t762000");
        QCOMPARE(lastRow("dx", "1668"), "417\t1668\t30\t10010400");
    }

    void ceiling() {
        const Run run = cli({"ceiling", "--level", "18", "--lines", "232"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.startsWith("tetrises\tlines\tlevel\tscore\n1\t4\t18\t22800\n"));
        QVERIFY(run.out.endsWith("\n58\t232\t29\t1503600\n"));
    }

    void exportsOldestFirst() {
        const QTemporaryDir folder;
        const QString path = historyIn(folder);
        const QJsonArray games = cli({"--db", path, "export", "--format", "json"}).json();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[0]["id"].toInt(), 2);
        QCOMPARE(games[0]["datetime"].toString(), "2026-01-31T18:30:00.000Z");
        QCOMPARE(games[0]["drill"].toString(), "position");
        QCOMPARE(games[0]["outcome"].toString(), "abandoned");
        QCOMPARE(games[1]["session"].toInt(), 2);

        const Run csv = cli({"export", "--format", "csv", "--db", path});
        QCOMPARE(csv.status, 0);
        const QStringList rows = QString(csv.out).split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 3);
        const QStringList names = rows[0].split(',');
        QCOMPARE(names.size(), games[0].toObject().size());
        QCOMPARE(rows[2].split(',').size(), names.size());
        QCOMPARE(rows[2].split(',').at(names.indexOf("score")), "24000");
        QCOMPARE(rows[2].split(',').at(names.indexOf("transition")), "");
    }

    void exportedReplaysGiveTheirScores() {
        const QTemporaryDir folder;
        const QDir out(folder.filePath("out"));
        const Run run =
            cli({"export", "--format=replay", "--out", out.path(), "--db", historyIn(folder)});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "2 game");
        QCOMPARE(out.entryList(QDir::Files), (QStringList{"2026-01-31-183000-2-22800.replay",
                                                          "2026-02-01-183000-1-24000.replay"}));
        const Replay replay = replayFrom(bytesOf(out.filePath("2026-01-31-183000-2-22800.replay")));
        QCOMPARE(replay.setup.get(keys::finalScore), 22'800);
        QCOMPARE(recordOf(replay).figures.score, 22'800);
    }

    void importingAgainCorrectsTheRegionAndTheOwner() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const auto importWith = [&](const QStringList& flags) {
            cli(QStringList{"import", testFile("fixtures/typed/pal-level-18.ngf"), "--db", path} +
                flags);
            return cli({"export", "--format", "json", "--db", path}).json().at(0).toObject();
        };
        QCOMPARE(importWith({})["region"], "ntsc");
        const QJsonObject corrected = importWith({"--mine", "--region", "PAL"});
        QCOMPARE(corrected["region"], "pal");
        QCOMPARE(corrected["mine"], true);
        QCOMPARE(importWith({}), corrected);
        QCOMPARE(importWith({"--not-mine"})["mine"], false);
    }

    void exportTakesInWaitingGames() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Spool(path).keepFinished(shortGame(18));
        QCOMPARE(cli({"export", "--format", "json", "--db", path}).json().size(), 1);
    }

    void readingMakesNoHistory() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        QCOMPARE(cli({"stats", testFile("fixtures/version-1.replay"), "--db", path}).status, 0);
        const Run run = cli({"export", "--format", "json", "--db", path});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "[]\n");
        VERIFY_CONTAINS(run.errors, "There is no history at " + path);
        QVERIFY(QDir(folder.path()).isEmpty());
        VERIFY_CONTAINS(cli({"export", "--format", "csv"}).errors,
                        qEnvironmentVariable("RIGHTWELL_HOME") + "/history.db");
    }

    void anEmptyNameMeansTheUsualHistory() {
        QCOMPARE(cli({"export", "--format", "csv", "--db", ""}).errors,
                 cli({"export", "--format", "csv"}).errors);
    }

    void storageFaultsAreBadData() {
        const QTemporaryDir folder;
        const QString notes = folder.filePath("notes.txt");
        writeFile(notes, QByteArray("not a database\n").repeated(100));
        const Run unreadable = cli({"export", "--format", "csv", "--db", notes});
        QCOMPARE(unreadable.status, 1);
        QCOMPARE(unreadable.out, "");
        VERIFY_CONTAINS(unreadable.errors, "is not a history");
        const Run unwritable =
            cli({"export", "--format", "replay", "--out", notes, "--db", historyIn(folder)});
        QCOMPARE(unwritable.status, 1);
        VERIFY_CONTAINS(unwritable.errors, "cannot be written");
    }
};

RIGHTWELL_TEST(CommandLineTest)

} // namespace rightwell::testing

#include "command_line_test.moc"
