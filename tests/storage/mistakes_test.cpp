#include "coaching/grading.h"
#include "files/files.h"
#include "storage/mistakes.h"
#include "support/conformance_cases.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace rightwell::testing {

class MistakesTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t day = std::int64_t{24} * 60 * 60 * 1000;
    static constexpr std::int64_t start = 20'000 * day;

    static QString oldHistoryIn(const QTemporaryDir& folder) {
        writeFile(folder.filePath("history.db"), bytesOf(testFile("fixtures/version-2.db")));
        return folder.filePath("history.db");
    }
    static std::optional<Mistake> ifDue(const Database& database, const Mistake& mistake,
                                        std::int64_t now) {
        const auto due = dueMistakes(database, now);
        const auto found = std::ranges::find_if(due, [&](const Mistake& other) {
            return other.game == mistake.game && other.piece == mistake.piece;
        });
        return found == due.end() ? std::nullopt : std::optional(*found);
    }

private slots:
    void aPositionComesBackAtGrowingIntervalsUntilItIsLearned() {
        const QTemporaryDir folder;
        Database database(oldHistoryIn(folder));
        const Mistake first = dueMistakes(database, start).at(0);
        QList<int> dueOn;
        for (int today = 0; today < 60; ++today) {
            if (const auto due = ifDue(database, first, start + today * day)) {
                dueOn << today;
                // More tries on the same day do not count as more days.
                for (int goodDays = due->goodDays; goodDays < goodDaysToMend; ++goodDays) {
                    Mistake again = *due;
                    again.goodDays = goodDays;
                    storeTry(database, again, true, start + today * day);
                }
            }
        }
        QCOMPARE(dueOn, (QList<int>{0, 1, 4, 11}));
    }

    void aPoorTryStartsItAgain() {
        const QTemporaryDir folder;
        Database database(oldHistoryIn(folder));
        const Mistake first = dueMistakes(database, start).at(0);
        storeTry(database, first, true, start);
        const Mistake second = ifDue(database, first, start + day).value();
        QCOMPARE(second.daysToNext(), 3);
        storeTry(database, second, false, start + day);
        QCOMPARE(ifDue(database, first, start + day).value().daysToNext(), 1);
    }

    void gradingAgainKeepsWhatWasPractisedOrDismissed() {
        const QTemporaryDir folder;
        Database database(oldHistoryIn(folder));
        const auto before = dueMistakes(database, start);
        storeTry(database, before.at(0), true, start);
        dismiss(database, before.at(1));
        for (const Mistake& mistake : {before[0], before[1]})
            storeGrades(database, mistake.game, graded(database.record(mistake.game), {}));
        QVERIFY(!ifDue(database, before[0], start));
        QCOMPARE(ifDue(database, before[0], start + day).value().goodDays, 1);
        QVERIFY(!ifDue(database, before[1], start + 1000 * day));
    }
};

RIGHTWELL_TEST(MistakesTest)

} // namespace rightwell::testing

#include "mistakes_test.moc"
