#include "files/storage_error.h"
#include "storage/columns.h"
#include "storage/database.h"
#include "storage/old_figures.h"
#include "support/conformance_cases.h"
#include "support/drills.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

namespace rightwell::testing {

class DatabaseTest : public QObject {
    Q_OBJECT

    static QVariantList factsOf(const Entry& entry) {
        QVariantList facts;
        forEachEntryField(entry,
                          [&facts](const char*, const auto& value) { facts << toVariant(value); });
        forEachDrillColumn(*entry.drill,
                           [&facts](const char*, const auto& value) { facts << toVariant(value); });
        return facts;
    }

private slots:
    void aGameComesBackWholeAfterARestart() {
        const QTemporaryDir folder;
#ifdef Q_OS_WIN
        const QString path = folder.filePath("new folder/histöry#%41.db");
#else
        const QString path = folder.filePath("new folder/histöry?#%41.db");
#endif
        const Replay replay = replayOfCase("nes/start-18-roll-maxout-past-29");
        GameRecord record = recordOf(replay, someEvening);
        record.entry.note = "Zoë's \"best\"";
        const std::int64_t id = Database(path).add(record).id;

        const Database database(path);
        const GameRecord stored = database.record(id);
        QCOMPARE(stored.figures, record.figures);
        QCOMPARE(factsOf(stored.entry), factsOf(record.entry));
        QCOMPARE(replayFrom(stored.file.bytes), replay);
        const Contents contents = database.contents();
        QCOMPARE(contents.logbook.best(RuleSet::Nes, nes::Region::Ntsc, 18)->score,
                 record.figures.score);
        QVERIFY(record.figures.score > 999'999);
    }

    void theListHoldsWhatWasStored() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        GameRecord record = recordOf(shortGame(18));
        record.entry.note = "Zoë's\nbest";
        record.entry.source = Source::Coach;
        record.entry.outcome = Outcome::Interrupted;
        database.add(record);
        QCOMPARE(factsOf(database.contents().logbook.games().at(0)), factsOf(record.entry));
    }

    void aTypicalGameTakesUnderTenKilobytes() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.db");
        Replay replay = replayOfCase("nes/start-18-das-transition");
        constexpr int games = 100;
        {
            Database database(path);
            for (int game = 0; game < games; ++game) {
                replay.inputs.emplace_back(); // a frame more makes it another game
                QVERIFY(database.add(recordOf(replay, someEvening + game)).isNew);
            }
        }
        const qint64 each = QFileInfo(path).size() / games;
        qInfo("%lld bytes a game", each);
        QVERIFY(each < 10'000);
    }

    void absentFiguresAreNull() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        const std::int64_t id = database.add(recordOf(shortGame(18))).id;
        QCOMPARE(database.connection().scalar("SELECT typeof(transition) FROM games"), "null");
        QVERIFY(!database.loggedGame(id).transition.score);
        QCOMPARE(database.loggedGame(id).tetrisRate, 1.0);
    }

    void theSameGameIsStoredOnce() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        const Database::Added first = database.add(recordOf(shortGame(18)));
        const Database::Added again = database.add(recordOf(shortGame(18, someEvening + 1)));
        QVERIFY(first.isNew && !again.isNew);
        QCOMPARE(again.id, first.id);
        QVERIFY(database.add(recordOf(shortGame(19))).isNew);
    }

    void aFailedWriteLeavesNothing() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        GameRecord record = recordOf(shortGame(18));
        record.entry.qualifier = 1; // there is no such qualifier
        VERIFY_CONTAINS(refusal<StorageError>([&] { database.add(record); }), "FOREIGN KEY");
        QCOMPARE(database.connection().scalar("SELECT count(*) FROM files").toInt(), 0);
        QVERIFY(database.add(recordOf(shortGame(18))).isNew);
    }

    void aFullDiskIsNamed() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        database.connection().run("PRAGMA max_page_count = 1");
        const GameRecord record = recordOf(replayOfCase("nes/start-18-roll-maxout-past-29"));
        GameRecord wordy = record;
        wordy.entry.note.assign(100'000, 'x');
        VERIFY_CONTAINS(refusal<StorageError>([&] { database.add(wordy); }), "the disk is full");
        QVERIFY(database.contents().logbook.games().empty());
    }

    void editsAreKept() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        Entry entry = database.loggedGame(database.add(recordOf(shortGame(18))).id);
        entry.note = "note";
        entry.tags = "one, two";
        entry.mine = false;
        entry.startedAt -= 1000;
        database.editEntry(entry);
        QCOMPARE(factsOf(database.loggedGame(entry.id)), factsOf(entry));
    }

    void deletingCanBeUndoneUntilThePurge() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        const std::int64_t id = database.add(recordOf(shortGame(18))).id;
        const std::vector fingerprints{database.loggedGame(id).fingerprint};
        const QDateTime now = QDateTime::currentDateTime();
        database.setDeleted(fingerprints, true);
        QVERIFY(database.contents().logbook.games().empty());
        database.purgeDeleted(now.addDays(6).toMSecsSinceEpoch());
        QCOMPARE(database.setDeleted(fingerprints, false), 1);
        database.purgeDeleted(now.addDays(8).toMSecsSinceEpoch());
        QCOMPARE(database.contents().logbook.games().size(), 1U);
        database.setDeleted(fingerprints, true);
        database.purgeDeleted(now.addDays(8).toMSecsSinceEpoch());
        QCOMPARE(database.setDeleted(fingerprints, false), 0);
        VERIFY_CONTAINS(refusal<StorageError>([&] { database.record(id); }), "no longer");
        QCOMPARE(database.connection().scalar("SELECT count(*) FROM files").toInt(), 0);
    }

    void figuresFromOlderCodeAreWorkedOutAgain() {
        Database database(":memory:");
        const GameRecord game = recordOf(replayOfCase("nes/start-18-das-transition"), someEvening);
        GameRecord old = game;
        old.figures.tetrisRate.reset();
        setDrillFact(old.entry, &Drill::fullGame, false);
        old.entry.note = "kept";
        const std::int64_t id = database.add(old).id;
        GameRecord differing = recordOf(shortGame(18));
        differing.figures = {};
        const std::int64_t differingId = database.add(differing).id;
        QVERIFY(!hasOldFigures(database));
        database.connection().run("UPDATE games SET figures_version = 1");

        QCOMPARE(updateOldFigures(database, 1).ids, std::vector{differingId});
        QCOMPARE(updateOldFigures(database, 5).ids, std::vector{id});
        QVERIFY(!hasOldFigures(database));
        QCOMPARE(database.record(id).figures, game.figures);
        QVERIFY(database.loggedGame(id).drill->fullGame);
        QCOMPARE(database.loggedGame(id).note, "kept");
        // Its replay does not give its stored score, so its stored figures stay.
        QCOMPARE(database.record(differingId).figures, Figures{});
    }

    void drillsAndQualifiersAreKept() {
        const QTemporaryDir folder;
        Database database(folder.filePath("history.db"));
        database.putDrill({"Kept", shortGame(18)});
        database.putDrill({"Dropped", shortGame(19)});
        database.removeDrill("Dropped");
        database.putQualifier({someEvening, 120, 999'999, true});
        database.putQualifier({someEvening, 120, 999'999, false}); // as a late game brings it
        const Contents contents = database.contents();
        QCOMPARE(contents.drills.size(), 1U);
        QCOMPARE(contents.drills[0].start, shortGame(18));
        QCOMPARE(contents.qualifiers.size(), 1U);
        QVERIFY(contents.qualifiers[0].completed);
    }
};

RIGHTWELL_TEST(DatabaseTest)

} // namespace rightwell::testing

#include "database_test.moc"
