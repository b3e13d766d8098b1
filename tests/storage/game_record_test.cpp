#include "files/files.h"
#include "files/game_record.h"
#include "files/gzip.h"
#include "setup/game_options.h"
#include "setup/limits.h"
#include "storage/drill_file.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace rightwell::testing {

class GameRecordTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatIsNotUtf8IsRefusedAndACommentIsNot() {
        // Windows-1252, a lone continuation, an overlong form, a surrogate, and past U+10FFFF.
        for (const QByteArray bytes :
             {"\xEB", "\x80", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
            const auto read = [&bytes](const char* start) {
                return refusal<BadInput>([&] {
                    replayFrom("rightwell-replay 1\n" + (start + bytes) + "\ninputs:\n1 -\n");
                });
            };
            VERIFY_CONTAINS(read("drill-name: Zo"), "not UTF-8");
            QCOMPARE(read("# Zo"), "");
        }
    }

    void aVersion1ReplayOpensWhole() {
        const QByteArray bytes = bytesOf(testFile("fixtures/version-1.replay"));
        const Replay replay = replayFrom(bytes);
        const QByteArrayList written = QByteArray::fromStdString(writeReplay(replay)).split('\n');
        for (const QByteArray& line : bytes.split('\n'))
            QVERIFY2(line.startsWith('#') || written.contains(line), line);
        const GameRecord record = recordOf(replay);
        QCOMPARE(record.figures.score, 559'420);
        QCOMPARE(record.figures.survived, true);
        QCOMPARE(record.entry.outcome, Outcome::Finished);
        QCOMPARE(record.entry.startedAt, someEvening + 250);
        QCOMPARE(record.entry.drill->name, "Zoë's transition");
        QCOMPARE(record.qualifier.value().minutes, 120);
        QVERIFY(!record.entry.flagged && !record.entry.drill->fullGame);
    }

    void otherEncodingsAndGzipAreRead() {
        const QByteArray bytes = bytesOf(testFile("fixtures/version-1.replay"));
        const QString text = QString::fromUtf8(bytes).replace("\n", "\r\n");
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray encoded =
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            QCOMPARE(replayFrom(encoded), replayFrom(bytes));
            QCOMPARE(replayFrom(gzip(encoded)), replayFrom(bytes));
        }
    }

    void aSharedDrillComesBackAsItself() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shared.drill");
        for (const QString& name :
             {QString(60, 'x'), QString(59, 'x') + "🎮", QString(57, 'x') + "🎮", QString("a \x7F b"),
              QString("a\u200Bb")}) {
            std::vector<SavedDrill> drills;
            while (drills.size() < 2) { // the second gets a number
                const SavedDrill drill = drillNamed(name, {}, drills);
                drills.push_back(drill);
                writeFile(path, QByteArray::fromStdString(writeReplay(drill.start)));
                QCOMPARE(readDrill(path, drills).name, drill.name);
                QCOMPARE(readDrill(path, drills).start, drill.start);
            }
        }
    }

    void badGzipIsRefused() {
        QByteArray packed = gzip(bytesOf(testFile("fixtures/version-1.replay")));
        VERIFY_CONTAINS(refusal<BadInput>([&] { replayFrom(packed.chopped(10)); }), "cut off");
        packed[packed.size() - 6] ^= 1;
        VERIFY_CONTAINS(refusal<BadInput>([&] { replayFrom(packed); }), "damaged");
        const QByteArray huge = gzip(QByteArray(1 << 20, '\n')).repeated(81);
        VERIFY_CONTAINS(refusal<BadInput>([&] { replayFrom(huge); }), "limit of 80 MiB");
    }

    void unreadableFilesAreRefused() {
        const QTemporaryDir folder;
        const auto refusalOf = [](const QString& path) {
            return refusal<BadInput>([&path] { readGameFile(path); });
        };
        VERIFY_CONTAINS(refusalOf(folder.path()), "folder");
        QFile file(folder.filePath("game.replay"));
        VERIFY_CONTAINS(refusalOf(file.fileName()), "cannot be read");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(largestReplayFile + 1));
        VERIFY_CONTAINS(refusalOf(file.fileName()), "too large");
    }

    void theButtonsDecideTheOutcome() {
        Replay left = shortGame(18);
        left.setup.set(keys::outcome, "topped-out");
        QCOMPARE(recordOf(left).entry.outcome, Outcome::Abandoned);
        left.setup.set(keys::outcome, "interrupted");
        QCOMPARE(recordOf(left).entry.outcome, Outcome::Interrupted);
        left.inputs.resize(2000);
        QCOMPARE(recordOf(left).entry.outcome, Outcome::ToppedOut);
    }

    void aScoreThatTheButtonsDoNotGiveIsFlagged() {
        Replay replay = shortGame(18);
        replay.setup.set(keys::finalScore, 22'800);
        QVERIFY(!recordOf(replay).entry.flagged);
        replay.setup.set(keys::finalScore, 22'801);
        QVERIFY(recordOf(replay).entry.flagged);
    }

    void anUndatedGameTakesItsFilesTime() {
        Replay replay = shortGame(18);
        QVERIFY(!recordOf(replay, 1000).entry.dateApproximate);
        replay.setup.remove(keys::date);
        QVERIFY(recordOf(replay, 1000).entry.dateApproximate);
        QCOMPARE(recordOf(replay, 1000).entry.startedAt, 1000);
    }
};

RIGHTWELL_TEST(GameRecordTest)

} // namespace rightwell::testing

#include "game_record_test.moc"
