#include "coaching/grading.h"
#include "files/files.h"
#include "files/game_files.h"
#include "files/gzip.h"
#include "games/identity.h"
#include "setup/game_options.h"
#include "storage/import.h"
#include "support/captures.h"
#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <filesystem>
#include <random>

namespace rightwell::testing {

class ImportTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    QString fileOf(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), bytes);
        setFileTime(path(name), someEvening);
        return path(name);
    }

    Run onHistory(const QStringList& arguments, const QString& history = "history.db") const {
        return cli(arguments + QStringList{"--db", path(history)});
    }

    QJsonArray stored(const QString& history = "history.db") const {
        return onHistory({"export", "--format", "json"}, history).json();
    }

    static QString typed(const QString& name) { return testFile("fixtures/typed/" + name); }

    static QByteArray textOf(const Replay& replay) {
        return QByteArray::fromStdString(writeReplay(replay));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QByteArray m_console;
    Figures m_played;

private slots:
    void initTestCase() {
        const Replay replay = replayOfCase("nes/start-18-das-transition");
        m_console = ngfOf(filmed(replay));
        m_played = Playthrough(replay).figures();
    }

    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aConsoleGameCountsAsFreePlay() {
        const QByteArray packed = gzip(m_console);
        const QString file = fileOf("game.ngf", packed);
        const Run run = onHistory({"import", file, "--mine"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, file + ": added\n1 added, 0 already there, 0 refused.\n");
        VERIFY_CONTAINS(run.errors, "file 1 of 1");

        const GameRecord record = Database(path("history.db")).record(1);
        QCOMPARE(record.file.bytes, packed);
        QCOMPARE(record.figures.score, m_played.score);
        const Entry& entry = record.entry;
        QVERIFY(entry.setsBests() && entry.dateApproximate);
        QCOMPARE(entry.source, Source::Imported);
        QCOMPARE(entry.startedAt, someEvening);
        QCOMPARE(entry.drill->kindName, "console");
        QCOMPARE(entry.drill->key, drillKey({{"start-level", "18"}}));
        QCOMPARE(std::ssize(playbackOf(record.file)->pieces()), m_played.pieces);
    }

    void aReplayKeepsItsBytesAndItsDate() {
        const QByteArray bytes = "# sent by a friend\n" + textOf(shortGame(18, 5000));
        QCOMPARE(onHistory({"import", fileOf("named wrongly.ngf", bytes)}).status, 0);
        const GameRecord record = Database(path("history.db")).record(1);
        QCOMPARE(record.file.bytes, bytes);
        QCOMPARE(record.entry.startedAt, 5000);
        QVERIFY(!record.entry.mine && !record.entry.dateApproximate);
        QCOMPARE(record.entry.source, Source::Imported);
        QCOMPARE(playbackOf(record.file)->clears().size(), 1U);
    }

    void nothingIsAddedTwice() {
        const QByteArray replay = textOf(shortGame(18));
        fileOf("in/a.ngf", m_console);
        fileOf("in/deeper/B.NGF", gzip(m_console));
        fileOf("in/c.replay", replay);
        fileOf("in/c.replay.gz", gzip(replay));
        fileOf("in/notes.txt", "passed over");
        VERIFY_CONTAINS(onHistory({"import", path("in")}).out, "2 added, 2 already there, 0 ref");
        const Run again = onHistory({"import", path("in")});
        QCOMPARE(again.status, 0);
        VERIFY_CONTAINS(again.out, "a.ngf: already there");
        QCOMPARE(onHistory({"export", "--format", "replay", "--out", path("out")}).status, 0);
        VERIFY_CONTAINS(onHistory({"import", path("out")}).out, "0 added, 2 already there");
        QCOMPARE(stored().size(), 2);
    }

    void aFileOfSeveralGamesExportsEachAlone() {
        const QString file = fileOf("evening.ngf", m_console + ngfOf(filmed(shortGame(19), 2)));
        QCOMPARE(cli({"stats", "--json", file}).json().size(), 2);
        VERIFY_CONTAINS(onHistory({"import", file}).out, "evening.ngf: 2 added, 0 already there");
        const QJsonArray games = stored();
        QCOMPARE(games[0]["score"].toInteger(), m_played.score);
        QCOMPARE(games[1]["score"].toInt(), 24'000);
        QCOMPARE(games[1]["full_game"].toBool(), false);
        QCOMPARE(playbackOf(Database(path("history.db")).record(2).file)->clears().size(), 1U);

        QCOMPARE(onHistory({"export", "--format", "replay", "--out", path("out")}).status, 0);
        VERIFY_CONTAINS(onHistory({"import", path("out")}).out, "0 added, 2 already there");
        VERIFY_CONTAINS(onHistory({"import", path("out")}, "new.db").out, "2 added, 0 already");
        QCOMPARE(stored("new.db"), games);
    }

    void aCutOffFileKeepsItsWholeFrames() {
        const QByteArray packed = gzip(m_console);
        for (const QByteArray& bytes : {m_console.left(73 * 5000 + 9), packed.left(20'000)}) {
            const Run run = cli({"stats", "--json", fileOf("cut.ngf", bytes)});
            QCOMPARE(run.status, 0);
            VERIFY_CONTAINS(run.errors, "cut.ngf: the file is cut off");
            QCOMPARE(run.json().at(0)["outcome"].toString(), "interrupted");
            const int lines = run.json().at(0)["lines"].toInt();
            QVERIFY(lines > 0 && lines < m_played.lines);
        }
    }

    void untrustworthyGamesSetNoBests() {
        Replay boastful = replayOfCase("nes/start-18-das-transition");
        Shots jumping = filmed(boastful);
        for (Shot& shot : jumping)
            shot.lines += shot.lines > 99 ? 389 : 0;
        boastful.setup.set(keys::finalScore, 1'200'000);
        const Run run = onHistory({"import", "--mine", fileOf("a.replay", textOf(boastful)),
                                   fileOf("b.ngf", ngfOf(jumping))});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "a.replay: the buttons do not give the stated score");
        VERIFY_CONTAINS(run.errors, "b.ngf: the line count of game 1 jumps");
        const QJsonArray games = stored();
        QCOMPARE(games[0]["score"].toInt(), 1'200'000);
        QVERIFY(games[0]["flagged"].toBool() && games[0]["doubtful"].toBool());
        QVERIFY(!games[1]["flagged"].toBool() && games[1]["doubtful"].toBool());
        QVERIFY(!Database(path("history.db"))
                     .contents()
                     .logbook.best(RuleSet::Nes, nes::Region::Ntsc, 18));
    }

    void badFilesDoNotStopTheRest() {
        QDir().mkpath(path("empty"));
        const QByteArray bomb = gzip(QByteArray(1 << 20, '\0')).repeated(10'000);
        const Run run = onHistory(
            {"import", fileOf("bomb.ngf", bomb), fileOf("letter.ngf", QByteArray(730, 'a')),
             fileOf("nothing.ngf", ""), fileOf("bad.replay", "rightwell-replay 1\ndas: 99\n"),
             path("missing.ngf"), path("empty"), fileOf("good.replay", textOf(shortGame(18)))});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "1 added, 0 already there, 6 refused.");
        for (const char* cause :
             {"bomb.ngf: the file unpacks to more than the limit of 80 MiB",
              "letter.ngf:1: not a replay", "nothing.ngf: the file is empty",
              "bad.replay:2: das must be", "missing.ngf: cannot be read", "empty: this folder"})
            VERIFY_CONTAINS(run.errors, cause);
        QCOMPARE(stored().size(), 1);
    }

    void utf16WithoutItsMarkIsRefusedAsSuch() {
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QString file =
                fileOf("wide.replay", QStringEncoder(encoding)(QString(textOf(shortGame(18)))));
            VERIFY_CONTAINS(refusal<BadInput>([&file] { readGames(file); }), "UTF-16 without");
        }
    }

    void randomBytesAreRefused() {
        std::mt19937 random(7);
        for (int attempt = 0; attempt < 500; ++attempt) {
            QByteArray bytes(qsizetype(1 + random() % 1000), '\0');
            std::ranges::generate(bytes, [&random] { return char(random()); });
            QFile file(path("noise.ngf"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 && file.flush());
            VERIFY_CONTAINS(refusal<BadInput>([&file] { readGames(file.fileName()); }), "not a ");
        }
    }

    void cancellingKeepsWhatWasAdded() {
        for (int level = 0; level < 3; ++level)
            fileOf(QString("in/%1.replay").arg(level), textOf(shortGame(level)));
        Database database(path("history.db"));
        const ImportReport report =
            importPaths(database, {path("in")}, ImportOptions{true},
                        [](int done, int total) { return done < total - 1; });
        QVERIFY(report.cancelled);
        QCOMPARE(report.added, 2);
        QCOMPARE(stored().size(), 2);
    }

    void backingUp() {
        const Run none = onHistory({"backup", path("copy.db")});
        QCOMPARE(none.status, 1);
        VERIFY_CONTAINS(none.errors, "There is no history");
        QVERIFY(QDir(m_folder->path()).isEmpty());

        Database open(path("history.db")); // as the window would have it
        open.add(recordOf(shortGame(18)));
        QCOMPARE(onHistory({"import", fileOf("game.ngf", m_console)}).status, 0);
        QCOMPARE(onHistory({"backup", path("copy.db")}).status, 0);
        QCOMPARE(stored().size(), 2);
        QCOMPARE(stored("copy.db"), stored());
        const Run twice = onHistory({"backup", path("copy.db")});
        QCOMPARE(twice.status, 1);
        VERIFY_CONTAINS(twice.errors, "already exists");
    }

    void foreignLevelUpsMakeNoFullGame() {
        const Run run = onHistory({"import", "--mine", typed("every-ten-lines.ngf")});
        VERIFY_CONTAINS(run.errors, "the levels of game 1 do not come as the cartridge's do");
        QCOMPARE(stored().at(0)["full_game"].toBool(true), false);
        const Logbook logbook = Database(path("history.db")).contents().logbook;
        QVERIFY(!logbook.best(RuleSet::Nes, nes::Region::Ntsc, 18));
        QVERIFY(logbook.attemptsAt(drillKey({{"start-level", "18"}})).empty());
    }

    void aRecordingIsPalOnceThePlayerSaysSo() {
        Database database(path("history.db"));
        importPaths(database,
                    {typed("pal-level-18.ngf"), fileOf("a.replay", textOf(shortGame(18)))},
                    ImportOptions{true, nes::Region::Pal});
        QCOMPARE(database.record(2).entry.drill->regionName(), "ntsc");
        GameRecord record = database.record(1);
        QVERIFY(record.entry.drill->regionName() == "pal" && record.entry.setsBests());
        QCOMPARE(record.entry.drill->key, drillKey({{"start-level", "18"}, {"region", "pal"}}));

        record.file.region = nes::Region::Pal;
        const auto playback = playbackOf(record.file);
        QCOMPARE(playback->at(0).region, nes::Region::Pal);
        QCOMPARE(playback->takeover(1, true).setup.textOf(keys::region), "pal");
        QCOMPARE(turnsOf(record.file).at(0).situation.falling.framesPerRow, 2);
    }

    void onPalTheKillScreenIsLevel19() {
        const Figures started = readGames(typed("pal-level-19.replay")).front().figures;
        QVERIFY(started.killScreenScore == 24'000 && started.killScreenLines == 4);
        const QString file = fileOf("game.ngf", m_console);
        QVERIFY(!readGames(file).front().figures.killScreenScore);
        const Figures reached = readGames(file, nullptr, nes::Region::Pal).front().figures;
        QCOMPARE(reached.killScreenScore, m_played.score - m_played.level19.score.value());
        QCOMPARE(reached.killScreenLines, m_played.lines - m_played.level19.lines.value());
    }

    void correctingTheRegionKeepsWhatTheFileDoesNotSay() {
        const QString file = fileOf("game.ngf", m_console.chopped(9));
        const GameRecord pal = readGames(file, nullptr, nes::Region::Pal).at(0);
        Database database(":memory:");
        Entry stored = database.loggedGame(database.add(readGames(file).at(0)).id);
        stored.setRegion(nes::Region::Pal);
        stored.note = "kept";
        stored.mine = false;
        stored.startedAt += 5;
        database.editEntry(stored);
        const GameRecord again = database.record(stored.id);
        QVERIFY(again.figures == pal.figures && again.entry.drill->key == pal.entry.drill->key);
        QVERIFY(again.entry.startedAt == stored.startedAt && again.entry.note == "kept");
        QVERIFY(again.entry.drill->regionName() == "pal" && !again.entry.mine);
    }

    void aTakeoverInSlowMotionIsAssisted() {
        Replay parent = shortGame(18);
        for (const int speed : {100, 50}) {
            parent.setup.set(keys::speed, speed);
            Replay spot = playbackOf(parent)->takeover(1, true);
            spot.setup.set(keys::drillName, "speed: top");
            QCOMPARE(recordOf(spot).entry.drill->assisted, speed == 50);
        }
    }

    void aServersPathGivesTheExactDate() {
        const QByteArray game = ngfOf(filmed(shortGame(18)));
        for (const char* name :
             {"games/7/01KGA/NCMT0ABCDEFGHJKMNPQRS.ngf", "01kgancmt0abcdefghjkmnpqrs.ngf.gz"}) {
            const Entry entry = readGames(fileOf(name, game)).front().entry;
            QCOMPARE(entry.startedAt, 1'769'884'504'896);
            QVERIFY(!entry.dateApproximate);
        }
        const Entry alone =
            readGames(fileOf("games/NCMT0ABCDEFGHJKMNPQRS.ngf", game)).front().entry;
        QVERIFY(alone.dateApproximate && alone.startedAt == someEvening);
    }

    void whatCannotBeImportedIsToldWhatCan() {
        const Run run =
            onHistory({"import", fileOf("shot.png", "\x89PNG" + QByteArray(300, '\0'))});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "reads its own .replay files");
        VERIFY_CONTAINS(run.errors, "NestrisChamps' .ngf files");
    }

    void namesThatAreNotUtf8AreReported() {
#ifdef Q_OS_LINUX
        const std::filesystem::path folder = path("in").toStdString();
        const std::filesystem::path good =
            fileOf("in/a.replay", textOf(shortGame(18))).toStdString();
        std::filesystem::create_directory(folder / "\xE9t\xE9");
        for (const char* name : {"caf\xE9.replay", "\xE9t\xE9/b.replay", "caf\xE9.txt"})
            std::filesystem::copy_file(good, folder / name);
        const Run run = onHistory({"import", path("in")});
        std::filesystem::remove_all(folder);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "1 added, 0 already there, 2 refused.");
        VERIFY_CONTAINS(run.errors, "/b.replay: skipped, because its name");
#else
        QSKIP("Only Linux's file systems take such names.");
#endif
    }
};

RIGHTWELL_TEST(ImportTest)

} // namespace rightwell::testing

#include "import_test.moc"
