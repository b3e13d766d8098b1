#include "coaching/grading.h"
#include "files/game_files.h"
#include "files/gzip.h"
#include "storage/backup.h"
#include "storage/import_log.h"
#include "storage/old_figures.h"
#include "support/captures.h"
#include "support/games.h"
#include "support/imports.h"
#include "support/suite.h"

namespace rightwell::testing {

/// Recordings that are imported while they are being written, or that begin on the game before.
class GrowingRecordingTest : public QObject {
    Q_OBJECT

    const Shots m_shots = filmed(replayOfCase("nes/start-18-roll-maxout-past-29"));
    const QByteArray m_whole = gzip(ngfOf(m_shots));

    QByteArray firstPercent(int percent) const {
        return m_whole.left(m_whole.size() * percent / 100);
    }

private slots:
    void itIsOneGameInWhateverOrderItsCopiesCome() {
        for (const QList<int>& order :
             {QList{30, 80, 95, 100}, QList{100, 30}, QList{80, 30, 100, 80}}) {
            Importing history;
            int added = 0;
            for (const int percent : order) {
                added +=
                    history
                        .import(firstPercent(percent),
                                {.mine = percent == order[0] ? std::optional(true) : std::nullopt},
                                QString::number(percent))
                        .added;
                if (percent == order[0])
                    history.annotate(1, "so far, so good");
            }
            const Logbook logbook = history.logbook();
            QVERIFY(added == 1 && logbook.games().size() == 1);
            const LoggedGame& game = logbook.games().front();
            QVERIFY(game.id == 1 && game.isMaxout() && game.note == "so far, so good");
            QCOMPARE(game.score, m_shots.back().score);
        }
    }

    void twoGamesThatBeginAlikeStayTwo() {
        Importing history;
        Shots other(m_shots.begin(), m_shots.begin() + 600);
        other.back().time += 5;
        history.import(ngfOf(other));
        QCOMPARE(history.import(m_whole).added, 1);
    }

    void aWatchedFileIsNoErrorBeforeItHasAGameAndStaysDeleted() {
        Importing history;
        const ImportOptions watching{.mine = true, .isWatching = true};
        for (const int bytes : {0, 10, 40})
            QCOMPARE(history.import(m_whole.left(bytes), watching, "game.ngf").refused,
                     QStringList());
        QCOMPARE(history.import(firstPercent(30), watching, "game.ngf").added, 1);
        history.database.setDeleted({history.logbook().games().front().fingerprint}, true);
        history.import(m_whole, watching, "game.ngf");
        QCOMPARE(history.games(), "");
    }

    void neitherABackupNorAnUndoMakesItTwo() {
        Importing history;
        history.import(firstPercent(30));
        const QString beginning = history.games();
        backUp(history.database.connection().path(), {}, history.folder.filePath("backup"),
               IfExists::Keep);
        const ImportReport grown = history.import(m_whole);
        const QString whole = history.games();
        QCOMPARE(grown.grown, 1);
        QCOMPARE(restore(history.database, history.folder.filePath("backup")).games, 0);
        QCOMPARE(history.games(), whole);
        Importing again;
        again.import(firstPercent(30));
        undoImport(again.database, again.import(m_whole).id.value());
        QCOMPARE(again.games(), beginning);
    }

    void staleFramesNeitherSpoilAGameNorAddOne() {
        Shots game = filmed(replayOfCase("nes/start-18-das-transition"));
        Shots staleLevel = game;
        staleLevel[0].level = staleLevel[1].level = staleLevel[2].level = 23;
        Shots staleBoard = game;
        staleBoard[0].well = staleBoard[1].well = game[game.size() / 2].well;
        Shots curtain = game;
        curtain[0].well.cells.fill(Block::First);
        for (const Shots& shots : {staleLevel, staleBoard, curtain}) {
            Importing history;
            QCOMPARE(history.import(ngfOf(shots)).added, 1);
            QVERIFY(history.database.loggedGame(1).drill->fullGame);
            QCOMPARE(history.database.loggedGame(1).score, game.back().score);
        }
        for (const char* name : {"stale-counters", "stale-score", "starts-on-curtain"}) {
            const auto games =
                readGames(testFile(QString("fixtures/typed/captures/%1.ngf").arg(name)));
            QVERIFY2(games.size() == 1 && games[0].entry.drill->fullGame, name);
            QCOMPARE(
                std::tuple(games[0].figures.score, games[0].figures.lines, games[0].figures.pieces),
                std::tuple(3800, 4, 21));
        }
    }

    void aTopOutWithNothingToGradeWasStillLost() {
        const GameRecord game =
            readGames(testFile("fixtures/typed/captures/invisible-top-out.ngf")).at(0);
        QVERIFY(game.entry.outcome == Outcome::ToppedOut && !game.entry.drill->fullGame);
        QCOMPARE(graded(game, {}).debrief.cause, Cause::Unknown);
    }

    // It holds three copies of one game, a curtain and the game after it, and two misread lists.
    void anOlderHistoryIsMended() {
        Importing history;
        const QString path = history.folder.filePath("old.db");
        writeFile(path, bytesOf(testFile("fixtures/version-4-misread.db")));
        Database database(path);
        updateOldFigures(database, 100);
        writeFile(history.folder.filePath("list"), typedFile("lists/autosum-row.csv"));
        QCOMPARE(importPaths(database, {history.folder.filePath("list")}, {}).removed, 1);
        const Logbook logbook = database.contents().logbook;
        QList<qint64> bests;
        for (const LoggedGame& game : logbook.games()) {
            if (game.setsBests())
                bests << game.score;
            QVERIFY(!game.hasReplay() ||
                    playbackOf(database.record(game.id).file)->pieces().size() == 21);
        }
        QCOMPARE(bests, (QList<qint64>{412'300, 655'140, 3800, 3800}));
        const LoggedGame merged = database.loggedGame(1);
        QVERIFY(merged.note.find("first part") != std::string::npos &&
                merged.note.find("second part") != std::string::npos);
        QVERIFY(merged.tags == "das" && merged.startedAt == someEvening &&
                merged.outcome == Outcome::ToppedOut);
    }
};

RIGHTWELL_TEST(GrowingRecordingTest)

} // namespace rightwell::testing

#include "growing_recording_test.moc"
