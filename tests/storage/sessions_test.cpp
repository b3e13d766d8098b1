#include "drills/starting_position.h"
#include "storage/history.h"
#include "support/games.h"
#include "support/suite.h"

#include <QDateTime>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace rightwell::testing {

class SessionsTest : public QObject {
    Q_OBJECT

    /// One launch, with a game of five minutes at each time. Gives the sessions that it then shows.
    static QList<int> launchAndPlay(const QTemporaryDir& folder, const QStringList& times) {
        History history(folder.filePath("history.db"));
        QSignalSpy saved(&history, &History::saved);
        for (const QString& time : times) {
            const qint64 start = QDateTime::fromString(time, Qt::ISODate).toMSecsSinceEpoch();
            Replay replay = shortGame(18, start);
            replay.setup.set(keys::score, start / 60'000); // so that no two are the same game
            history.saveGame(replay, start + 5 * 60'000);
            if (!saved.wait(120'000))
                return {};
        }
        QList<int> sessions;
        for (const LoggedGame& game : history.logbook().games())
            sessions << game.session;
        return sessions;
    }

private slots:
    void midnightSplitsNothing() {
        const QTemporaryDir folder;
        QCOMPARE(launchAndPlay(folder, {"2025-12-31T23:40Z", "2025-12-31T23:58Z",
                                        "2026-01-01T00:10Z", "2026-01-01T18:00Z"}),
                 (QList{1, 1, 1, 2}));
    }

    void aRelaunchSplitsNothing() {
        const QTemporaryDir folder;
        QCOMPARE(launchAndPlay(folder, {"2026-01-31T18:00Z"}), QList{1});
        // The gap runs from the stored end, not from the end of the replay's few frames.
        QCOMPARE(launchAndPlay(folder, {"2026-01-31T20:05Z"}), (QList{1, 1}));
        QCOMPARE(launchAndPlay(folder, {"2026-01-31T22:11Z"}), (QList{1, 1, 2}));
    }

    void summerTimeNeitherSplitsNorJoins() {
        const QTemporaryDir folder;
        QCOMPARE(launchAndPlay(folder, {"2026-03-29T01:30+01:00", "2026-03-29T04:00+02:00",
                                        "2026-10-25T01:30+02:00", "2026-10-25T03:00+01:00"}),
                 (QList{1, 1, 2, 3}));
    }

    void aClockThatIsSetBackKeepsTheSession() {
        const QTemporaryDir folder;
        QCOMPARE(launchAndPlay(folder, {"2026-01-31T19:00Z", "2026-01-31T19:10Z",
                                        "2026-01-31T18:20Z", "2026-01-31T19:02Z"}),
                 (QList{1, 1, 1, 1}));
    }

    void gamesAddedOutOfOrderFindTheirSessions() {
        const QTemporaryDir folder;
        QCOMPARE(launchAndPlay(folder, {"2026-01-31T21:00Z", "2026-01-31T18:00Z"}), (QList{1, 2}));
        QCOMPARE(launchAndPlay(folder, {"2026-01-31T19:30Z", "2024-06-01T12:00Z"}),
                 (QList{1, 2, 2, 2}));
        QCOMPARE(launchAndPlay(folder, {"2024-06-01T11:00Z"}), (QList{1, 1, 2, 2, 2}));
    }
};

RIGHTWELL_TEST(SessionsTest)

} // namespace rightwell::testing

#include "sessions_test.moc"
