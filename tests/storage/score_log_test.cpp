#include "files/files.h"
#include "files/game_files.h"
#include "storage/export.h"
#include "storage/import.h"
#include "storage/past_games.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QDateTime>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <sstream>

namespace rightwell::testing {

class ScoreLogTest : public QObject {
    Q_OBJECT

    ImportReport import(Database& database, const QByteArray& bytes,
                        const ImportOptions& options = {}) {
        writeFile(m_folder.filePath("log"), bytes);
        return importPaths(database, {m_folder.filePath("log")}, options);
    }
    static QByteArray typed(const QString& name) {
        return bytesOf(testFile("fixtures/typed/" + name));
    }
    static std::int64_t bestFrom(const Database& database, int level) {
        const Logbook logbook = database.contents().logbook;
        const LoggedGame* best = logbook.best(RuleSet::Nes, nes::Region::Ntsc, level);
        return best ? best->score : 0;
    }
    /// "day level score lines", a game to a line.
    static QString gamesIn(const Database& database) {
        QStringList lines;
        const Logbook logbook = database.contents().logbook;
        for (const LoggedGame& game : logbook.games())
            lines << QString("%1 %2 %3 %4")
                         .arg(QDateTime::fromMSecsSinceEpoch(game.startedAt)
                                  .date()
                                  .toString(Qt::ISODate))
                         .arg(game.startLevel)
                         .arg(game.score)
                         .arg(game.lines);
        return lines.join('\n');
    }

    QTemporaryDir m_folder;

private slots:
    void theTypedExamplesGiveTheirGames() {
        Database database(":memory:");
        QCOMPARE(import(database, typed("score-log.csv")).added, 3);
        QCOMPARE(bestFrom(database, 18), 655'140);
        QCOMPARE(bestFrom(database, 19), 238'000);
        QCOMPARE(import(database, typed("nestrischamps-table.txt")).added, 2);
        QCOMPARE(bestFrom(database, 18), 701'240);
        const Figures pasted = database.record(4).figures;
        QCOMPARE(database.record(4).entry.startedAt,
                 dateFrom("2026-01-10T18:55:19Z")); // it ended at 19:02
        QCOMPARE(pasted.tetrisRate, 0.578);
        QCOMPARE(pasted.duration, 401'000);
        QVERIFY(!pasted.dasAverage && pasted.maxDrought == 27 && pasted.endLevel == 22);
        QCOMPARE(import(database, typed("nestrischamps-game.json")).added, 1);
        QCOMPARE(database.record(6).figures.lines, 9);
        QCOMPARE(recentGames(database, nes::Region::Ntsc).size(), 1U); // only it has its clears
        VERIFY_CONTAINS(refusal<BadInput>([&database] { playbackOf(database.record(1).file); }),
                        "has no replay");
    }

    void aLogReadsHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QString& text) {
            QTest::newRow(name) << text.toUtf8();
        };
        const QString plain =
            "Date,Level,Score,Lines\n2026-01-10,18,412300,118\n2026-01-13,19,338000,64\n";
        row("plain", plain);
        row("BOM, CRLF and blank rows",
            u'\uFEFF' + QString(plain).replace("\n", "\r\n,,,\r\n\r\n"));
        row("old Mac", QString(plain).replace('\n', '\r'));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(plain).replace(',', '\t')));
        row("German", "sep=;\nMeine Spiele, "
                      "2026;;;\nDatum;Level;Punkte;Lines\n10.01.2026;18;412.300;118\n13.01.26;19;"
                      "338.000,00;64");
        row("a title that is a heading",
            "Score\n\nLINES\tSCORE\tstart_level\tdate\n118\t412 300\t18\t1/10/2026 7:05 "
            "PM\n64\t338\u00A0000\t19\t1/13/2026");
        row("day first", "date,score,start,lines\n10/01/2026,\"412,300\",18,118\n13/01/2026, "
                         "\"338,000\",19,64");
        row("month names", "Game,Date,Score,Lvl,Lines\n1,\"Saturday, January 10th, "
                           "2026\",412300,18,118\n2,13-Jan-26,338'000,19,64");
        row("Spanish", "Fecha;Nivel;Puntos;Líneas\n10 de enero de 2026;18;412300;118\nmar 13 ene "
                       "2026;19;338000;64");
        row("Japanese", "日付,レベル,スコア,ライン\n2026年1月10日,１８,４１２３００,118\n2026/1/13 "
                        "20:15,19,338000,64");
        row("day numbers", "Date,Level,Score,Lines,,\n46032,18,412300,118,,\n20260113,19,338000,"
                           "64\n,,,");
        row("JSON",
            R"([{"datetime": "2026-01-10", "start_level": 18, "score": 412300, "lines": 118},
            {"datetime": "2026-01-13", "start_level": 19, "score": 338000, "lines": 64}])");
    }

    void aLogReadsHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        Database database(":memory:");
        const ImportReport report = import(database, bytes);
        QCOMPARE(report.refused + report.warnings, QStringList());
        QCOMPARE(gamesIn(database), "2026-01-10 18 412300 118\n2026-01-13 19 338000 64");
        QCOMPARE(import(database, bytes).alreadyThere, 2);
    }

    void aBadLogIsRefusedWhole_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString start = "Date,Score\n2026-01-10,100\n";
        QTest::newRow("either order") << start + "3/4/2026,200\n5/4/2026,300"
                                      << ":3: the day and the month cannot be told apart";
        QTest::newRow("an open quote") << start + "2026-01-11,\"412"
                                       << ":3: a quotation mark is never closed";
        QTest::newRow("no heading") << "a,b\n1,2"
                                    << ":1: not a replay, a recording or a list";
        QTest::newRow("no rows") << "Date,Score\n"
                                 << "no game in it";
        QTest::newRow("cut JSON") << "[{\"score\": 1},\n{\"score\" 2"
                                  << ":2: the JSON cannot be read";
    }

    void aBadLogIsRefusedWhole() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        Database database(":memory:");
        VERIFY_CONTAINS(import(database, text.toUtf8()).refused.value(0), message);
        QCOMPARE(database.gameCount(), 0);
    }

    void equalRowsAreTwoGamesAndAGrownLogAddsOnlyItsNewOnes() {
        Database database(":memory:");
        const QByteArray log = "Date,Level,Score\n2026-01-10,18,999999\n2026-01-10,18,999999\n";
        QCOMPARE(import(database, log).added, 2);
        const ImportReport grown = import(database, log + "2026-01-11,18,999999\n");
        QCOMPARE(grown.added, 1);
        QCOMPARE(grown.alreadyThere, 2);
    }

    void aRecordingAndItsRowAreOneGameInEitherOrder() {
        const Replay game = shortGame(18);
        const QByteArray replay = QByteArray::fromStdString(writeReplay(game));
        const QByteArray log = "Date,Level,Score,Note\n2026-01-31,18," +
                               QByteArray::number(qlonglong{recordOf(game).figures.score}) +
                               ",So close";
        for (const bool logFirst : {true, false}) {
            Database database(":memory:");
            import(database, logFirst ? log : replay);
            import(database, logFirst ? replay : log);
            const Logbook logbook = database.contents().logbook;
            QCOMPARE(logbook.games().size(), 1U);
            QVERIFY(logbook.games()[0].hasReplay() && logbook.games()[0].mine);
            QCOMPARE(logbook.games()[0].note, "So close");
        }
    }

    void ourOwnExportsComeBackWithTheirNotesAndTags() {
        Database original(":memory:");
        GameRecord full =
            recordOf(replayOfCase("nes/start-18-das-transition"), someEvening - 3'600'000);
        full.entry.note = "=1+1, \"so\" close;\nZoë";
        full.entry.tags = "das, warm-up";
        GameRecord others =
            recordOf(replayOfCase("gb/b-level-9-height-5"), someEvening + 3'600'000);
        others.entry.mine = false;
        for (const GameRecord& record : {full, recordOf(shortGame(18)), others})
            original.add(record);
        for (const TableFormat format : {TableFormat::Csv, TableFormat::Json}) {
            const QString path = m_folder.filePath("export");
            exportTable(original, format, path, {});
            QCOMPARE(importPaths(original, {path}, {}).alreadyThere, 3);
            Database copy(":memory:");
            QCOMPARE(importPaths(copy, {path}, {}).added, 3);
            for (const int id : {1, 2, 3}) {
                const LoggedGame was = original.loggedGame(id);
                const LoggedGame is = copy.loggedGame(id);
                QVERIFY(ListedFigures(is) == ListedFigures(was) && is.drill == was.drill);
                QVERIFY(is.note == was.note && is.tags == was.tags && is.mine == was.mine);
                QVERIFY(is.startedAt == was.startedAt && is.outcome == was.outcome);
            }
        }
    }

    void whatALogDoesNotSayIsExportedAsAbsent() {
        Database database(":memory:");
        import(database, "Score,Level\n500000,18");
        std::ostringstream json;
        exportTable(database, TableFormat::Json, json);
        VERIFY_CONTAINS(QString::fromStdString(json.str()), R"("tetrises": null)");
        VERIFY_CONTAINS(QString::fromStdString(json.str()),
                        R"("start_score": 0, "score": 500000, "lines": null)");
        const ExportedFiles files = exportFiles(database, m_folder.filePath("replays"));
        QVERIFY(files.written == 0 && files.problems.isEmpty());
    }
};

RIGHTWELL_TEST(ScoreLogTest)

} // namespace rightwell::testing

#include "score_log_test.moc"
