#include "files/files.h"
#include "storage/export.h"
#include "support/captures.h"
#include "support/conformance_cases.h"
#include "support/games.h"
#include "support/suite.h"
#include "window/browsing.h"

#include <QApplication>
#include <QDropEvent>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>
#include <QPointer>
#include <QProgressDialog>

namespace rightwell::testing {

/// Games on their way into and out of the window's history.
class TransfersTest : public QObject {
    Q_OBJECT

    static void drop(Browsing& app, const QStringList& paths) {
        QMimeData files;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
        files.setUrls(urls);
        QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent dropped(QPointF(50, 50), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &dropped);
    }

    static void importTwo(Browsing& app) {
        drop(app, {casePath("nes/start-00-das"), casePath("nes/start-18-das-transition")});
        app.click("They are mine");
    }

    static QProgressDialog* progressOf(Browsing& app) {
        return app.window().findChild<QProgressDialog*>();
    }

private slots:
    void droppedFilesAreImportedPastABadOne() {
        Browsing app;
        writeFile(app.file("bad.replay"), "not a game");
        writeFile(app.file("console.ngf"),
                  ngfOf(filmed(replayOfCase("nes/start-18-das-transition"))));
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
        app.key(Qt::Key_F2);
        app.trigger("Import files…", casePath("nes/start-00-das"));
        app.click("They are mine");
        app.awaitGames(1);
        QVERIFY(app.logbook().games()[0].mine);
    }

    void aCancelledImportKeepsWhatItHasAdded() {
        Browsing app;
        app.awaitGames(0);
        {
            // The lock keeps the import at its first file until Cancel has been pressed.
            const Connection other(app.historyPath());
            other.run("BEGIN IMMEDIATE");
            importTwo(app);
            app.await([&] { return progressOf(app) && progressOf(app)->maximum() == 2; });
            emit progressOf(app)->canceled();
        }
        app.await([&] { return app.shows("cancelled. 1 added"); });
        QVERIFY(!progressOf(app));
        QCOMPARE(app.quit().size(), 1U);
    }

    void anImportOutlivesAChangeOfLanguage() {
        Browsing app;
        app.awaitGames(0);
        {
            const Connection other(app.historyPath());
            other.run("BEGIN IMMEDIATE");
            importTwo(app);
            const QPointer<QWidget> before = &app.window();
            emit app.window().rebuildWanted();
            app.await([&] { return before.isNull(); });
        }
        app.await([&] { return app.shows("2 added"); });
        QCOMPARE(app.quit().size(), 2U);
    }

    void aCancelledExportLeavesTheOldFile() {
        Browsing app;
        app.store({recordOf(shortGame(5))});
        writeFile(app.file("games.json"), "old");
        {
            const Connection other(app.historyPath());
            other.run("BEGIN EXCLUSIVE");
            app.services().history.transfers().start("Exporting", [&app](const Progress& progress) {
                const bool whole = exportTable(Database(app.historyPath()), TableFormat::Json,
                                               app.file("games.json"), progress);
                return Transfers::Outcome{whole ? "whole" : "stopped"};
            });
            emit progressOf(app)->canceled();
        }
        app.await([&] { return app.shows("stopped"); });
        QCOMPARE(bytesOf(app.file("games.json")), "old");
    }

    void exportsHaveEveryGame() {
        Browsing app;
        app.store({recordOf(shortGame(5)), recordOf(shortGame(6))});
        app.key(Qt::Key_F2);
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
            app.settings().volume = 15;
            app.key(Qt::Key_F2);
            app.trigger("Back up…", backup);
            app.await([&] { return app.shows("backed up"); });
        }
        Browsing app;
        app.store({recordOf(shortGame(6))});
        app.key(Qt::Key_F2);
        app.trigger("Restore a backup…", backup);
        app.await([&] { return app.shows("1 game restored"); });
        app.click("Use the backup's");
        app.await([&] { return app.settings().volume == 15; });
        QCOMPARE(app.quit().size(), 2U);
        QCOMPARE(Settings::load(app.settingsPath()).volume, 15);
    }

    void aDamagedHistoryIsShownAndRescued() {
        Browsing app;
        app.store({recordOf(shortGame(5)), recordOf(shortGame(6))});
        app.quit();
        constexpr int pageSize = 4096;
        const int page = Connection(app.historyPath())
                             .scalar("SELECT rootpage FROM sqlite_master WHERE name = 'drills'")
                             .toInt();
        writeFile(app.historyPath(),
                  bytesOf(app.historyPath())
                      .replace((page - 1) * pageSize, pageSize, QByteArray(pageSize, 0)));
        app.open();
        app.awaitGames(2);
        app.services().history.saveGame(shortGame(7), someEvening + 5000);
        app.await([&] { return app.shows("kept aside"); });
        app.click("Rescue…");
        app.click("Rescue");
        app.awaitGames(3);
        app.await(
            [&] { return app.shows("A new history has been made") && !app.shows("kept aside"); });
        QVERIFY(QFile::exists(app.historyPath() + ".damaged"));
    }

    void quittingWithADrillHeldInMemoryAsksFirst() {
        Browsing app;
        app.store({recordOf(shortGame(5))});
        {
            const Connection other(app.historyPath());
            other.run("BEGIN IMMEDIATE");
            app.services().history.writeAndReload([](Database& database) {
                database.putDrill({"Spot", shortGame(5)});
            });
            bool asked = false;
            QTimer answer;
            connect(&answer, &QTimer::timeout, this, [&] {
                if ((asked = asked || app.shows("not been stored")) &&
                    QApplication::activeModalWidget())
                    QApplication::activeModalWidget()->close();
            });
            answer.start(1);
            QVERIFY(!app.window().close() && asked);
        }
        app.quit();
        QCOMPARE(Database(app.historyPath()).contents().drills.size(), 1U);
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
