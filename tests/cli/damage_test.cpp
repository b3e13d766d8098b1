#include "files/files.h"
#include "storage/database.h"
#include "support/cli.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace rightwell::testing {

/// Whatever can be read of a damaged history gets out, and the rest is named.
class DamageTest : public QObject {
    Q_OBJECT

    static constexpr int games = 60;
    static constexpr int pageSize = 4096;

    std::optional<QTemporaryDir> m_folder;

    QString file(const QString& name) const { return m_folder->filePath(name); }
    QString history() const { return file("history.db"); }

    Run command(const QStringList& arguments) const {
        return cli(arguments + QStringList{"--db", history()});
    }

    Run exportReplays(const QString& folder) const {
        return command({"export", "--format", "replay", "--out", file(folder)});
    }

    qsizetype filesIn(const QString& folder) const {
        return QDir(file(folder)).entryList(QDir::Files).size();
    }

    qsizetype placeOfReplay(int id) const {
        return bytesOf(history()).indexOf(Connection(history())
                                              .scalar("SELECT data FROM files WHERE id = ?", {id})
                                              .toByteArray());
    }

    void flipBitInReplay(int id) const {
        QByteArray bytes = bytesOf(history());
        bytes[placeOfReplay(id) + 40] ^= 4;
        writeFile(history(), bytes);
    }

    void zeroPageAt(qsizetype offset) const {
        writeFile(history(), bytesOf(history()).replace(offset / pageSize * pageSize, pageSize,
                                                        QByteArray(pageSize, 0)));
    }

    void zeroPageOfGame30() const { zeroPageAt(bytesOf(history()).indexOf("note of game 30")); }

private slots:
    void init() {
        m_folder.emplace();
        Database database(history());
        database.connection().run(
            "PRAGMA secure_delete = ON"); // or a search could find a stale copy
        database.transaction([&] {
            for (int id = 1; id <= games; ++id) {
                GameRecord record = recordOf(shortGame(id, someEvening + id));
                record.entry.note = "note of game " + std::to_string(id);
                database.add(record);
            }
        });
    }

    void oneFlippedBitCostsOneGameUntilItIsImportedAgain() {
        QCOMPARE(exportReplays("before").status, 0);
        flipBitInReplay(10);
        const Run run = exportReplays("after");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "The replay of game 10, of ");
        QCOMPARE(filesIn("after"), games - 1);

        VERIFY_CONTAINS(command({"import", file("before")}).out, "1 damaged game repaired");
        QCOMPARE(exportReplays("after").status, 0);
        QCOMPARE(filesIn("after"), games);
        QCOMPARE(Database(history()).loggedGame(10).note, "note of game 10");
    }

    void aBackupRepairsADamagedReplay() {
        QCOMPARE(command({"backup", file("backup.db")}).status, 0);
        flipBitInReplay(10);
        VERIFY_CONTAINS(command({"restore", file("backup.db")}).out, "1 damaged game repaired");
        QCOMPARE(exportReplays("after").status, 0);
    }

    void nothingIsWrittenToADamagedFile() {
        zeroPageAt(placeOfReplay(10));
        const QByteArray damaged = bytesOf(history());
        const Run run = command({"import", casePath("nes/start-00-das")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "rightwell-cli rescue");
        QVERIFY(bytesOf(history()) == damaged);
    }

    void aZeroedPageIsExportedBackedUpAndRestoredPast() {
        zeroPageOfGame30();
        const Run table = command({"export", "--format", "json"});
        QCOMPARE(table.status, 1);
        VERIFY_CONTAINS(table.errors, "Game 30, of ");
        // The lost rows' replays are on other pages.
        QCOMPARE(table.json().size(), games);
        const qsizetype lost = table.errors.count("cannot be read");
        QVERIFY(lost < games / 2);
        QCOMPARE(table.out.count("\"rescued\""), lost);
        QCOMPARE(table.out.count("note of game"), games - lost);

        QCOMPARE(command({"backup", file("backup.db")}).status, 1);
        QCOMPARE(Database(file("backup.db")).gameCount(), games);
        const Run restored = cli({"restore", history(), "--db", file("new.db")});
        QCOMPARE(restored.status, 1);
        VERIFY_CONTAINS(restored.errors, "Game 30, of ");
        QCOMPARE(Database(file("new.db")).gameCount(), games);
    }

    void aRescueBeginsASoundHistoryAndKeepsTheOldFile() {
        VERIFY_CONTAINS(command({"rescue"}).errors, "needs no rescue");
        QCOMPARE(exportReplays("before").status, 0);
        zeroPageAt(placeOfReplay(10));
        const QByteArray damaged = bytesOf(history());
        const Run run = command({"rescue"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "The replay of game 10, of ");
        VERIFY_CONTAINS(run.out, "with 60 games");
        QVERIFY(bytesOf(history() + ".damaged") == damaged);

        QCOMPARE(command({"import", file("before")}).status, 0);
        QCOMPARE(exportReplays("after").status, 0);
        QCOMPARE(filesIn("after"), games);
    }

    void anyOnePageCanBeLost() {
        const QByteArray whole = bytesOf(history());
        // The first pages hold the schema, without which nothing can be read.
        const qsizetype schemaEnd = whole.indexOf("CREATE TABLE revision");
        for (qsizetype offset = pageSize; offset < whole.size(); offset += pageSize) {
            if (whole.mid(offset, pageSize).contains("CREATE ") ||
                offset / pageSize == schemaEnd / pageSize)
                continue;
            writeFile(history(), whole);
            zeroPageAt(offset);
            const Run run = command({"export", "--format", "json"});
            QVERIFY2(run.json().size() == games, run.errors);
        }
    }

    void aFileThatIsCutOffGivesItsFirstGames() {
        const QByteArray whole = bytesOf(history());
        writeFile(history(), whole.left(whole.indexOf("note of game 50")));
        const Run run = command({"export", "--format", "json"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "note of game 30");
    }

    void anEmptyFileIsNotSilentlyAHistory() {
        writeFile(history(), "");
        for (const Run& run :
             {command({"export", "--format", "csv"}), command({"backup", file("backup.db")})}) {
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.errors, "is an empty file");
        }
        QVERIFY(bytesOf(history()).isEmpty());
        const Run run = command({"import", casePath("nes/start-00-das")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.errors, "was an empty file");
    }
};

RIGHTWELL_TEST(DamageTest)

} // namespace rightwell::testing

#include "damage_test.moc"
