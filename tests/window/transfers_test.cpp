#include "storage/files.h"
#include "support/captures.h"
#include "support/games.h"
#include "support/recordings.h"
#include "support/suite.h"
#include "window/browsing.h"

#include <QDropEvent>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>
#include <QProgressDialog>

namespace rightwell::testing {

/// Games on their way into and out of the window's history.
class TransfersTest : public QObject {
    Q_OBJECT

    static void drop(Browsing& app, const QStringList& paths) {
        QMimeData files;
        files.setUrls(QUrl::fromStringList(
            QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent dropped({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &dropped);
    }

private slots:
    void droppedFilesAreImportedPastABadOne() {
        Browsing app;
        writeFile(app.file("bad.replay"), "not a game");
        writeFile(app.file("console.ngf"), ngfOf(filmed(recording("nes/start-18-das-transition"))));
        drop(app, {app.file("bad.replay"), app.file("console.ngf")});
        app.click("Somebody else's");
        app.await([&] { return app.shows("bad.replay"); });
        const auto games = app.quit();
        QCOMPARE(games.size(), 1U);
        QVERIFY(!games[0].entry.mine);
        QVERIFY(games[0].entry.dateApproximate);
    }

    void importByMenuAsksWhoseGamesTheyAre() {
        Browsing app;
        app.trigger("Import files…", recordingPath("nes/start-00-das"));
        app.click("They are mine");
        app.awaitGames(1);
        QVERIFY(app.logbook().games()[0].mine);
    }

    void aCancelledImportStops() {
        Browsing app;
        app.awaitGames(0);
        {
            // The lock keeps the import at its first file until Cancel has been pressed.
            const Database other(app.historyPath());
            other.connection().transaction([&] {
                drop(app, {recordingPath("nes/start-00-das"),
                           recordingPath("nes/start-18-das-transition")});
                app.click("They are mine");
                emit app.window().findChild<QProgressDialog*>()->canceled();
            });
        }
        app.await([&] { return !app.window().findChild<QProgressDialog*>(); });
        QVERIFY(app.quit().size() < 2);
    }

    void exportsHaveEveryGame() {
        Browsing app;
        app.store({recordOf(shortGame(5)), recordOf(shortGame(6))});
        app.trigger("Export JSON…", app.file("games.json"));
        app.await([&] { return app.shows("games.json"); });
        QCOMPARE(QJsonDocument::fromJson(bytesOf(app.file("games.json"))).array().size(), 2);
        app.trigger("Export CSV…", app.file("games.csv"));
        app.await([&] { return app.shows("games.csv"); });
        QCOMPARE(bytesOf(app.file("games.csv")).count('\n'), 3);
    }

    void aBackupIsRestoredBesideOtherGames() {
        const QTemporaryDir folder;
        const QString backup = folder.filePath("copy.db");
        {
            Browsing app;
            app.store({recordOf(shortGame(5))});
            app.trigger("Back up…", backup);
            app.await([&] { return app.shows("backed up"); });
        }
        Browsing app;
        app.store({recordOf(shortGame(6))});
        app.trigger("Restore a backup…", backup);
        app.await([&] { return app.shows("1 game restored"); });
        QCOMPARE(app.quit().size(), 2U);
    }

    void aDamagedHistoryIsNamedAndLeftAlone() {
        Browsing app;
        app.quit();
        const QByteArray rubbish(8192, 'x');
        writeFile(app.historyPath(), rubbish);
        app.open();
        app.await([&] { return app.shows("damaged"); });
        app.browse("Overview");
        QVERIFY(app.shows("The history cannot be used"));
        QCOMPARE(bytesOf(app.historyPath()), rubbish);
    }
};

RIGHTWELL_TEST(TransfersTest)

} // namespace rightwell::testing

#include "transfers_test.moc"
