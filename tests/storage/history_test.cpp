#include "files/files.h"
#include "setup/game_options.h"
#include "storage/backup.h"
#include "storage/history.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/patience.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace rightwell::testing {

class HistoryTest : public QObject {
    Q_OBJECT

    // Only a hang takes this long.

    static GameList gamesIn(const QString& path) {
        return Database(path).contents().logbook.games();
    }

    static QList<int> levelsOf(const GameList& games) {
        QList<int> levels;
        for (const LoggedGame& game : games)
            levels << game.startLevel;
        std::ranges::sort(levels);
        return levels;
    }

    /// Waits until the history has done all that it was asked.
    static void catchUp(History& history) {
        QObject asker;
        bool caughtUp = false;
        history.ask(
            &asker, [](const Database&) { return true; }, [&caughtUp](bool) { caughtUp = true; });
        if (!QTest::qWaitFor([&caughtUp] { return caughtUp; }, patience))
            throw std::runtime_error("The history never answered.");
    }

    static GameList gamesAtLaunch(const QString& path) {
        History history(path);
        catchUp(history);
        return history.logbook().games();
    }

private slots:
    void aGameIsSavedInTheBackground() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QSignalSpy saved(&history, &History::saved);
        history.saveGame(shortGame(18), someEvening + 5000);
        QVERIFY(history.logbook().games().empty());
        QVERIFY(saved.wait(patience));
        const LoggedGame game = history.logbook().games().at(0);
        QCOMPARE(saved[0][0].toLongLong(), game.id);
        QCOMPARE(game.score, 22'800);
        QCOMPARE(game.outcome, Outcome::Abandoned);
        QCOMPARE(game.endedAt, someEvening + 5000);
        QCOMPARE(gamesIn(history.path()).size(), 1U);
        QVERIFY(!Spool::holdsAnything(history.path()));
    }

    void aGameThatWasRecoveredFirstStillGetsItsEnd() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        History(path).saveGame(shortGame(18), someEvening + 5000);
        QCOMPARE(gamesIn(path).at(0).endedAt, someEvening + 5000);
    }

    void queriesRunOnAnotherThread() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QThread* used = nullptr;
        history.ask(
            this, [](const Database&) { return QThread::currentThread(); },
            [&used](QThread* thread) { used = thread; });
        QTRY_VERIFY_WITH_TIMEOUT(used, patience);
        QVERIFY(used != QThread::currentThread());
    }

    void quittingAtOnceLosesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        {
            History history(path);
            for (int level = 0; level < 20; ++level) {
                history.keepPlaying(shortGame(level, someEvening + level));
                history.saveGame(shortGame(level, someEvening + level), someEvening + 5000);
            }
        }
        const auto games = gamesIn(path);
        QCOMPARE(games.size(), 20U);
        for (const LoggedGame& game : games)
            QCOMPARE(game.endedAt, someEvening + 5000);
        QVERIFY(!Spool::holdsAnything(path));
    }

    void aGameWaitsWhileTheHistoryIsUnusable() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const QByteArray other = QByteArray("not a database\n").repeated(100);
        writeFile(path, other);
        History history(path);
        QString trouble;
        connect(&history, &History::trouble, this,
                [&trouble](const QString& text) { trouble = text; });
        history.saveGame(shortGame(18), someEvening + 5000);
        QTRY_VERIFY_WITH_TIMEOUT(trouble.contains("kept aside"), patience);
        QVERIFY(history.loaded() && Spool::holdsAnything(path));
        QCOMPARE(bytesOf(path), other);

        QVERIFY(QFile::remove(path));
        history.refresh();
        QTRY_VERIFY_WITH_TIMEOUT(trouble.isEmpty(), patience);
        QCOMPARE(history.logbook().games().size(), 1U);
        QVERIFY(!Spool::holdsAnything(path));
    }

    void aWaitingGameSurvivesARestart() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        writeFile(path, QByteArray("not a database\n").repeated(100));
        History(path).saveGame(shortGame(18), someEvening + 5000);
        QVERIFY(QFile::remove(path));
        QCOMPARE(gamesAtLaunch(path).at(0).score, 22'800);
    }

    void aGameUnderWayIsRecoveredOnlyOnceItsProgramHasGone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Replay replay = shortGame(18);
        replay.setup.set(keys::outcome, "interrupted");
        {
            Spool spool(path);
            spool.keepPlaying(replay);
            QVERIFY(gamesAtLaunch(path).empty());
        }
        QCOMPARE(gamesAtLaunch(path).at(0).outcome, Outcome::Interrupted);
        QVERIFY(!Spool::holdsAnything(path));
    }

    void aCrashAfterTheEndLeavesOneGame() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Replay beginning = shortGame(18);
        beginning.inputs.resize(20);
        Spool(path).keepPlaying(beginning);
        Spool(path).keepFinished(shortGame(18));
        const auto games = gamesAtLaunch(path);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].score, 22'800);
    }

    void anUnreadableWaitingGameIsNamedAndKept() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        const QString file = Spool(database.connection().path()).keepFinished(shortGame(18));
        writeFile(file, "rightwell-replay 2\n");
        VERIFY_CONTAINS(Spool::recover(database).join('\n'), file + ":1: replay version 2");
        QVERIFY(QFile::exists(file));
    }

    void theDataFolderTakesWhatTheHistorysFolderWillNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        writeFile(path + "-unsaved", "a file where the folder should be");
        QVERIFY(!Spool(path).keepFinished(shortGame(18)).startsWith(folder.path()));
        QCOMPARE(gamesAtLaunch(path).size(), 1U);
    }

    void gamesOutliveTheFileBeingReplaced_data() {
        QTest::addColumn<QList<int>>("levels");
        QTest::newRow("removed") << QList{18, 19};
        QTest::newRow("emptied") << QList{18, 19};
        QTest::newRow("moved over") << QList{5, 18, 19};
        QTest::newRow("copied over") << QList{5, 18, 19};
    }

    void gamesOutliveTheFileBeingReplaced() {
        QFETCH(QList<int>, levels);
        const QByteArray how = QTest::currentDataTag();
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const QString other = folder.filePath("other.db");
        Database(path).add(recordOf(shortGame(1)));
        Database(other).add(recordOf(shortGame(5)));
        History history(path);
        QSignalSpy saved(&history, &History::saved);
        QString notices;
        connect(&history, &History::notice, this, [&](const QString& text) { notices += text; });
        history.saveGame(shortGame(18), someEvening + 5000);
        QVERIFY(saved.wait(patience));
        catchUp(history);

        if (how == "removed") {
            QVERIFY(QFile::remove(path));
        } else if (how == "moved over") {
            writeFile(path, bytesOf(other));
        } else {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(how == "emptied" ? QByteArray() : bytesOf(other));
        }
        history.saveGame(shortGame(19), someEvening + 5000);
        QVERIFY(saved.wait(patience));
        VERIFY_CONTAINS(notices, "was removed or replaced");
        VERIFY_CONTAINS(notices, "lacks 1 earlier game");
        QCOMPARE(notices.contains("was an empty file"), how == "emptied");
        QCOMPARE(levelsOf(gamesIn(path)), levels);
        QCOMPARE(levelsOf(history.logbook().games()), levels);
    }

    void aNoteFollowsItsGameIntoAReplacedFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const QString other = folder.filePath("other.db");
        Database(path).add(recordOf(shortGame(1)));
        Database(other).add(recordOf(shortGame(5)));
        Database(other).add(recordOf(shortGame(1)));
        History history(path);
        catchUp(history);
        Entry entry = history.logbook().games().at(0);
        entry.note = "about level 1";
        writeFile(path, bytesOf(other));
        history.editEntries({entry});
        catchUp(history);
        for (const LoggedGame& game : gamesIn(path))
            QCOMPARE(game.note, game.startLevel == 1 ? entry.note : "");
    }

    void everyKindOfChangeWaitsForALockedHistory() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        History history(path);
        catchUp(history);
        QSignalSpy trouble(&history, &History::trouble);
        Entry entry = history.logbook().games().at(0);
        entry.note = "written later";
        {
            const Connection other(path);
            other.run("BEGIN IMMEDIATE");
            history.editEntries({entry});
            history.writeAndReload([](Database& database) {
                database.putDrill({"Spot", shortGame(5)});
            });
            history.writeAndReload([](Database& database) {
                database.putQualifier({1, 120, 9, true});
            });
            QVERIFY(trouble.wait(patience));
            VERIFY_CONTAINS(history.currentTrouble(), "held in memory");
            QCOMPARE(history.logbook().games().at(0).note, entry.note);
            QVERIFY(history.holdsUnsavedWork());
        }
        history.refresh();
        QTRY_VERIFY_WITH_TIMEOUT(history.currentTrouble().isEmpty(), patience);
        QVERIFY(!history.holdsUnsavedWork());
        const Contents stored = Database(path).contents();
        QCOMPARE(stored.logbook.games().at(0).note, entry.note);
        QCOMPARE(stored.drills.size(), 1U);
        QVERIFY(stored.qualifiers.at(0).completed);
    }

    void whatWaitsForALockedHistoryOutlivesTheProgram() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        {
            std::optional<History> history(path);
            catchUp(*history);
            const Connection other(path);
            other.run("BEGIN IMMEDIATE");
            Entry entry = history->logbook().games().at(0);
            for (const char* note : {"first", "\"second\"\nthoughts"}) {
                entry.note = note;
                history->editEntries({entry});
            }
            history->writeAndReload([](Database& database) {
                database.putDrill({"Spot", shortGame(5)});
            });
            // The notes are on the disk before the program ends, as games are.
            QTRY_COMPARE_WITH_TIMEOUT(QDir(path + "-unsaved").entryList({"*.edits"}).size(), 2,
                                      patience);
            history.reset();
        }
        History history(path);
        catchUp(history);
        QCOMPARE(history.logbook().games().at(0).note, "\"second\"\nthoughts");
        QCOMPARE(history.contents().drills.size(), 1U);
        QCOMPARE(QDir(path + "-unsaved").entryList(QDir::Files), QStringList());
    }

    void twoWindowsAndABackupKeepAllRoutinesAndProgress() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const Routine brief{"Short", {{.minutes = 2}}};
        const Routine evening{"Evening", {{.minutes = 20}, {.minutes = 5}}};
        RoutineProgress progress(evening);
        progress.steps[0] = {1200, 9, 8, 5, 640'000, true};
        const Setup drill{{"transition", "5"}, {"start-level", "18"}};
        {
            History first(path);
            catchUp(first);
            History second(path);
            catchUp(second);
            first.editTraining([=](Training& training) {
                training.save(evening);
                training.underWay = progress;
                training.setDifficulty(drill, Difficulty(9));
            });
            catchUp(first);
            second.editTraining([=](Training& training) { training.save(brief); });
        }
        Database restored(folder.filePath("restored.db"));
        restore(restored, path);
        const Training kept = restored.contents().training;
        QVERIFY(kept.routines == (std::vector{evening, brief}) && kept.underWay == progress);
        QCOMPARE(kept.difficultyOf(drill).halfRungs(), 9);
    }

    void aChangeThatCanNeverWorkIsNamedAndHoldsNothingUp() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QSignalSpy notice(&history, &History::notice);
        history.editEntries({recordOf(shortGame(5)).entry});
        history.writeAndReload([](Database& database) {
            database.putDrill({"Spot", shortGame(5)});
        });
        catchUp(history);
        VERIFY_CONTAINS(notice.at(0).at(0).toString(), "no longer in the history");
        QCOMPARE(history.contents().drills.size(), 1U);
    }

    void aFailedQuerySaysWhy() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QString failure;
        whenFinished(
            history.query([](const Database& database) { return database.record(7); }), this,
            [](const GameRecord&) { QFAIL("There is no such game."); },
            [&failure](const QString& message) { failure = message; });
        QTRY_VERIFY_WITH_TIMEOUT(failure.contains("no longer"), patience);
    }

    void aLastEditIsKeptThoughAWaitingFileIsUnreadable() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Database(path).add(recordOf(shortGame(18)));
        writeFile(Spool(path).keepFinished(shortGame(19)), "nonsense");
        {
            History history(path);
            QVERIFY(QSignalSpy(&history, &History::trouble).wait(patience));
            Entry entry = history.logbook().games().at(0);
            for (const char* note : {"first", "second", "last"}) {
                entry.note = note;
                history.editEntries({entry});
            }
        }
        QCOMPARE(gamesIn(path).at(0).note, "last");
    }

    void deletingCanBeUndoneAfterASecondLaunch() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        const GameRecord game = recordOf(shortGame(18));
        Database(path).add(game);
        History history(path);
        history.setDeleted({game.entry.fingerprint}, true);
        catchUp(history);
        QVERIFY(gamesAtLaunch(path).empty());
        history.setDeleted({game.entry.fingerprint}, false);
        catchUp(history);
        QCOMPARE(history.logbook().games().size(), 1U);

        QSignalSpy notice(&history, &History::notice);
        history.setDeleted({game.entry.fingerprint}, true);
        catchUp(history);
        Connection(path).run("UPDATE games SET deleted = 1"); // long ago
        QVERIFY(gamesAtLaunch(path).empty());
        history.setDeleted({game.entry.fingerprint}, false);
        catchUp(history);
        VERIFY_CONTAINS(notice.at(0).at(0).toString(), "1 game cannot be brought back");
    }

    void anotherProgramsGamesAppearOnRefresh() {
        const QTemporaryDir folder;
        History history(folder.filePath("history.db"));
        QTRY_VERIFY_WITH_TIMEOUT(history.loaded(), patience);
        Database(history.path()).add(recordOf(shortGame(18)));
        history.refresh();
        QTRY_COMPARE_WITH_TIMEOUT(history.logbook().games().size(), 1U, patience);
    }
};

RIGHTWELL_TEST(HistoryTest)

} // namespace rightwell::testing

#include "history_test.moc"
