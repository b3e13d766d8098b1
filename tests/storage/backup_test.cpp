#include "files/files.h"
#include "files/storage_error.h"
#include "setup/game_options.h"
#include "storage/backup.h"
#include "storage/old_figures.h"
#include "storage/schema.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace rightwell::testing {

class BackupTest : public QObject {
    Q_OBJECT

    static void verifyRefused(const QString& backup, const char* cause) {
        Database database(":memory:");
        const QString message = refusal<StorageError>([&] { restore(database, backup); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, backup);
        QVERIFY(database.contents().logbook.games().empty());
    }

private slots:
    void aVersion1BackupComesBackWholeAndIsOnlyRead() {
        const QTemporaryDir folder;
        const QString backup = folder.filePath("old.db");
        const QByteArray bytes = bytesOf(testFile("fixtures/version-1.db"));
        writeFile(backup, bytes);
        QVERIFY(QFile::setPermissions(backup, QFile::ReadOwner));
        Database database(folder.filePath("new/history.db"));
        database.add(recordOf(shortGame(18, 0))); // takes the ids that the backup uses

        QCOMPARE(restore(database, backup).games, 3);
        QCOMPARE(restore(database, backup).games, 0);
        updateOldFigures(database, 10);
        const Contents contents = database.contents();
        QCOMPARE(contents.logbook.games().size(), 4U);
        for (const LoggedGame& game : contents.logbook.games()) {
            const GameRecord stored = database.record(game.id);
            QCOMPARE(recordOf(replayFrom(stored.file.bytes)).figures, stored.figures);
        }
        QCOMPARE(contents.logbook.games()[2].note, "Late flip");
        QCOMPARE(contents.logbook.games()[2].tags, "warm-up, das");
        QCOMPARE(contents.qualifiers.at(0).bar, 1'300'000);
        QCOMPARE(contents.drills.size(), 1U);
        QVERIFY(bytesOf(backup) == bytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"old.db"});
    }

    void whatTheHistoryHasIsNotReplaced() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        Entry edited = database.loggedGame(database.add(recordOf(shortGame(1))).id);
        const auto stored = [&database](int level) {
            return database.loggedGame(database.add(recordOf(shortGame(level))).id).fingerprint;
        };
        const std::string purged = stored(2);
        const std::string hidden = stored(3);
        database.setDeleted({stored(4)}, true);
        edited.note = "older";
        database.editEntry(edited);
        database.putDrill({"Spot", shortGame(18)});
        database.connection().copyTo(folder.filePath("backup.db"));

        edited.note = "newer";
        database.editEntry(edited);
        database.removeDrill("Spot");
        database.putDrill({"Spot", shortGame(19)});
        database.setDeleted({purged}, true);
        database.purgeDeleted(std::numeric_limits<std::int64_t>::max());
        database.setDeleted({hidden}, true);
        database.add(recordOf(shortGame(5)));

        QCOMPARE(restore(database, folder.filePath("backup.db")).games, 2);
        const Contents contents = database.contents();
        QSet<int> levels;
        for (const LoggedGame& game : contents.logbook.games())
            levels << game.startLevel;
        QCOMPARE(levels, (QSet{1, 2, 3, 5}));
        QCOMPARE(database.loggedGame(edited.id).note, "newer");
        QCOMPARE(contents.drills.at(0).start, shortGame(19));
        QCOMPARE(contents.drills.at(1).name, "Spot 2");
        QCOMPARE(contents.drills.at(1).start.setup.get(keys::startLevel), 18);
        restore(database, folder.filePath("backup.db"));
        QCOMPARE(database.contents().drills.size(), 2U);
    }

    void gamesStillInTheLogOfAnotherHistoryComeToo() {
        const QTemporaryDir folder;
        Database other(folder.filePath("other.db"));
        other.connection().run("PRAGMA journal_mode = WAL"); // as the first version's have
        other.add(recordOf(shortGame(18)));
        Database database(folder.filePath("history.db"));
        QCOMPARE(restore(database, folder.filePath("other.db")).games, 1);
    }

    void aRestoreThatFailsAddsNothing() {
        const QTemporaryDir folder;
        Database other(folder.filePath("other.db"));
        GameRecord wordy = recordOf(shortGame(19));
        wordy.entry.note.assign(100'000, 'x');
        other.add(recordOf(shortGame(18)));
        other.add(wordy);
        Database database(folder.filePath("history.db"));
        database.connection().run("PRAGMA max_page_count = 1");
        const auto attempt = [&] { return restore(database, folder.filePath("other.db")).games; };
        VERIFY_CONTAINS(refusal<StorageError>(attempt), "the disk is full");
        QCOMPARE(database.connection().scalar("SELECT count(*) FROM files").toInt(), 0);
        database.connection().run("PRAGMA max_page_count = 100000");
        QCOMPARE(attempt(), 2);
    }

    void missingNotesAndTagsAreFilledIn() {
        const QTemporaryDir folder;
        GameRecord game = recordOf(shortGame(18));
        Database database(folder.filePath("history.db"));
        game.entry.tags = "das";
        const std::int64_t id = database.add(game).id;
        game.entry.note = "Late flip";
        game.entry.tags = "DAS, warm-up";
        Database(folder.filePath("other.db")).add(game);

        QCOMPARE(restore(database, folder.filePath("other.db")).notes, 1);
        QCOMPARE(database.loggedGame(id).note, "Late flip");
        QCOMPARE(database.loggedGame(id).tags, "das, warm-up");
        QCOMPARE(restore(database, folder.filePath("other.db")).notes, 0);
    }

    void settingsTravelWithABackup() {
        const QTemporaryDir folder;
        const QString history = folder.filePath("history.db");
        const QString backup = folder.filePath("backup.db");
        const QString ours = folder.filePath("ours.ini");
        writeFile(folder.filePath("theirs.ini"), "[sound]\nvolume=10\n[drills]\nslot-1=a board\n");
        writeFile(ours, "[sound]\nvolume=90\n");
        Database database(history);
        backUp(history, folder.filePath("theirs.ini"), backup, IfExists::Keep);
        const QByteArray settings = restore(database, backup).settings;
        const auto value = [&ours](const char* key) {
            return QSettings(ours, QSettings::IniFormat).value(key).toString();
        };

        QCOMPARE(restoreSettings(settings, ours, IfExists::Keep), 1);
        QCOMPARE(value("drills/slot-1"), "a board");
        QCOMPARE(value("sound/volume"), "90");
        restoreSettings(settings, ours, IfExists::Replace);
        QCOMPARE(value("sound/volume"), "10");
        VERIFY_CONTAINS(bytesOf(ours + ".before-restore"), "volume=90");
    }

    void aBackupThatFailsLeavesTheOldOne() {
        const QTemporaryDir folder;
        const QString history = folder.filePath("history.db");
        const QString backup = folder.filePath("backup.db");
        writeFile(backup, "the old backup");
        Database(history).add(recordOf(shortGame(18)));
        // A folder cannot be read as settings, which is the last step before the new copy is whole.
        VERIFY_CONTAINS(refusal<StorageError>(
                            [&] { backUp(history, folder.path(), backup, IfExists::Replace); }),
                        "cannot be read");
        QCOMPARE(bytesOf(backup), "the old backup");
        backUp(history, {}, backup, IfExists::Replace);
        QCOMPARE(Database(backup).gameCount(), 1);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
    }

    void theHistoryIsNoBackupOfItself() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        VERIFY_CONTAINS(
            refusal<StorageError>([&] { restore(database, folder.filePath("./history.db")); }),
            "the history itself");
    }

    void otherFilesAreRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("backup.db");
        verifyRefused(path, "cannot be read");
        QVERIFY(!QFile::exists(path));
        verifyRefused(folder.path(), "cannot be read");
        writeFile(path, "");
        verifyRefused(path, "is not a backup");
        Connection(path).run("CREATE TABLE recipes (name)");
        verifyRefused(path, "not a Rightwell history");
        writeFile(path, QByteArray("not a database\n").repeated(100));
        verifyRefused(path, "is not a backup");

        const QByteArray whole = bytesOf(testFile("fixtures/version-1.db"));
        writeFile(path, whole.left(3000));
        verifyRefused(path, "is damaged");
        writeFile(path, whole);
        Connection(path).run("PRAGMA user_version = " + QString::number(migrations().size() + 1));
        verifyRefused(path, "newer version");
    }
};

RIGHTWELL_TEST(BackupTest)

} // namespace rightwell::testing

#include "backup_test.moc"
