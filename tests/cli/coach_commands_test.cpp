#include "coaching/grading.h"
#include "files/files.h"
#include "games/nes_game.h"
#include "review/grades.h"
#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/planted_deaths.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace rightwell::testing {

class CoachCommandsTest : public QObject {
    Q_OBJECT

    static QStringList adviceFor(const QString& board) {
        return {"advise",  "--board", board,     "--current", "i",    "--next", "T",
                "--level", "18",      "--lines", "20",        "--hz", "12"};
    }

private slots:
    void adviseListsPlacementsBestFirst() {
        const Well well = stackOf(std::vector<std::string>(8, "1111111110"));
        const Run run = cli(adviceFor(QString::fromStdString(toBoardString(well))));
        const QByteArrayList rows = run.out.trimmed().split('\n');
        QCOMPARE(run.errors, "");
        QCOMPARE(rows[0], "cells\tvalue");
        QVERIFY(rows[1].startsWith("169,179,189,199\t") && rows.size() > 15);
        for (int row = 2; row < rows.size(); ++row)
            QVERIFY(rows[row].split('\t')[1].toInt() <= rows[row - 1].split('\t')[1].toInt());
    }

    void badArgumentsAreNamed() {
        const QString empty(200, '0');
        for (const auto& wrong : {std::pair{"--board", "01"},
                                  {"--current", "X"},
                                  {"--hz", "31"},
                                  {"--reaction", "-1"}}) {
            const Run run = cli(adviceFor(empty) + QStringList{wrong.first, wrong.second});
            QCOMPARE(run.status, 2);
            QVERIFY(run.errors.startsWith(wrong.first) && run.out.isEmpty());
        }
    }

    void selfPlayKeepsReplaysThatGiveItsScores() {
        const QTemporaryDir folder;
        const QStringList arguments{"selfplay",
                                    "--games",
                                    "2",
                                    "--seed",
                                    "5",
                                    "--hz",
                                    "20",
                                    "--lines",
                                    "20",
                                    "--out",
                                    folder.filePath("games")};
        const Run run = cli(arguments);
        const QStringList files{folder.filePath("games/coach-5.replay"),
                                folder.filePath("games/coach-6.replay")};
        const QJsonArray games = cli(QStringList{"stats", "--json"} + files).json();
        const double mean = (games[0]["score"].toDouble() + games[1]["score"].toDouble()) / 2;
        QVERIFY(run.out.contains("mean_score\t" + QByteArray::number(mean, 'f', 0) + '\n'));
        QCOMPARE(cli(arguments).out.left(60), run.out.left(60));

        const QString history = folder.filePath("history.db");
        cli({"import", "--mine", "--db", history, files[0]});
        const QJsonValue stored = cli({"export", "--format", "json", "--db", history}).json().at(0);
        QVERIFY(stored["source"] == "coach" && stored["mine"] == false);
    }

    void reviewGradesEachPieceOfAnNesGameOnly() {
        const QString file = casePath("nes/start-19-tap");
        const QByteArrayList rows = cli({"review", file, "--hz", "12"}).out.trimmed().split('\n');
        QCOMPARE(rows[0],
                 "game\tnumber\tpiece\tlines\tcells\tgrade\tloss\tbetter\treason\tmisdrop\tcause"
                 "\tdanger\thabit");
        const Replay replay = replayOfCase("nes/start-19-tap");
        NesGame game(replay.setup);
        QByteArray locked;
        for (const Buttons held : replay.inputs) {
            if (game.step(held).has(Event::Locked))
                locked += letterOf(game.state().position.piece);
        }
        QVERIFY(locked.size() > 100);
        QCOMPARE(rows.size() - 1, locked.size());
        for (int number = 1; number < rows.size(); ++number) {
            const QByteArrayList cells = rows[number].split('\t');
            QCOMPARE(cells.size(), 13);
            bool isNumber = false;
            QVERIFY(std::abs(cells[11].toDouble(&isNumber) - 0.5) <= 0.5 && isNumber);
            const bool good = cells[5] == "best" || cells[5] == "good";
            QCOMPARE(cells[10] == "-", good);
            QCOMPARE(cells[12] == "-", good);
            QCOMPARE(cells[9] == "1", !good && cells[10] != "choice");
            QCOMPARE(cells[1].toInt(), number);
            QCOMPARE(cells[2], locked.mid(number - 1, 1));
            QCOMPARE(std::ranges::count(coach::markNames, cells[5].toStdString()), 1);
        }
        const Run refused = cli({"review", casePath("gb/start-5")});
        QVERIFY(refused.status == 1 && refused.errors.contains("only the NES"));
    }

    void theUsualScoreSetsTheDangerAndThePrices() {
        const auto sumsAt = [](const QString& usual) {
            const Run run =
                cli({"review", casePath("nes/start-19-tap"), "--hz", "12", "--usual", usual});
            std::pair<double, double> dangerAndLoss;
            for (const QByteArray& row : run.out.trimmed().split('\n').mid(1)) {
                dangerAndLoss.first += row.split('\t')[11].toDouble();
                dangerAndLoss.second += row.split('\t')[6].toDouble();
            }
            return dangerAndLoss;
        };
        QVERIFY(sumsAt("20000").first > 2 * sumsAt("1000000").first);
        QVERIFY(sumsAt("20000").second < sumsAt("1000000").second);
        for (const char* bad : {"-5", "many"}) {
            const Run run = cli({"review", casePath("nes/start-19-tap"), "--usual", bad});
            QVERIFY(run.status != 0 && run.errors.contains("--usual"));
        }
    }

    void debriefSaysWhyEachGameEndedAndGoesOnPastABadFile() {
        const QTemporaryDir folder;
        const auto save = [&](Cause cause) {
            std::optional<PlantedDeath> death;
            for (std::uint32_t seed = 0; !death; ++seed)
                death = plantDeath(cause, seed, coachWeights());
            const QString path = folder.filePath(QString::number(int(cause)) + ".replay");
            writeFile(path, QByteArray::fromStdString(writeReplay(death->replay)));
            return std::pair(path, death->piece);
        };
        const auto late = save(Cause::Late);
        const QString gaveUp = save(Cause::GaveUp).first;
        const Run run = cli({"debrief", late.first, casePath("gb/start-5"), gaveUp, "--hz", "10",
                             "--reaction", "0", "--json"});
        QVERIFY(run.status == 1 && run.errors.contains("only the NES"));
        const QJsonArray games = QJsonDocument::fromJson(run.out).array();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[0]["turning_piece"].toInt(), late.second.value() + 1);
        QCOMPARE(games[0]["cause"], "late");
        QVERIFY(games[0]["summary"].toString().contains("set off too late"));
        QVERIFY(games[1]["turning_piece"].isNull() && games[1]["cause"] == "gave-up");
        QCOMPARE(cli({"debrief", gaveUp}).out,
                 gaveUp.toUtf8() + ": The board was still healthy when you let go.\n");
    }

    void adviseReadsEveryFormOfABoard() {
        const QDir folder(testFile("fixtures/typed/boards"));
        const auto board = [&](const QString& name) {
            return QString(bytesOf(folder.filePath(name)));
        };
        const Run plain = cli(adviceFor(board("plain.txt")));
        QVERIFY(plain.out.startsWith("cells\tvalue\n169,179,189,199\t"));
        for (const QString& name : folder.entryList(QDir::Files))
            QVERIFY2(cli(adviceFor(board(name))).out == plain.out, qPrintable(name));

        const Run spelt =
            cli(adviceFor(board("plain.txt")) + QStringList{"--next", "J", "--lines", "120"});
        QVERIFY(spelt.status == 0 && spelt.out != plain.out);
        for (const char* name : {"stackrabbit-pipe.txt", "stackrabbit-url.txt"})
            QCOMPARE(cli({"advise", "--board", board(name)}).out, spelt.out);
    }
};

RIGHTWELL_TEST(CoachCommandsTest)

} // namespace rightwell::testing

#include "coach_commands_test.moc"
