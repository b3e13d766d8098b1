#include "screens/history/import_dialogs.h"
#include "support/cli.h"
#include "support/games.h"
#include "support/imports.h"
#include "support/suite.h"
#include "window/browsing.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

namespace rightwell::testing {

/// Lists of scores, and other programs' imports, in the window.
class ListDialogTest : public QObject {
    Q_OBJECT

    static void import(Browsing& app, const QByteArray& list) {
        app.awaitGames(int(app.logbook().games().size()));
        app.browse("Games");
        writeFile(app.file("scores.csv"), list);
        app.window().findChild<ImportDialogs*>()->import({app.file("scores.csv")});
    }

private slots:
    void aListIsShownBeforeItIsStoredAndCanBeUndone() {
        Browsing app;
        import(app, typedFile("lists/autosum-row.csv"));
        app.await([&] { return app.shows("2 games will be added"); });
        QVERIFY(app.shows("Line 4: left out: it sums up other rows"));
        QCOMPARE(app.column("Games", 3), (QStringList{"412,300", "655,140"}));
        QCOMPARE(app.logbook().games().size(), 0U);
        app.click("Import");
        app.awaitGames(2);

        import(app, "Date,Level,Score\n2026-01-11,18,555140");
        app.await([&] { return app.shows("1 that this file brought before will be replaced"); });
        app.click("Import");
        app.await([&] {
            return app.shows("1 earlier game replaced") &&
                   app.logbook().games().back().score == 555'140;
        });
        app.trigger("Undo an import…");
        app.await([&] { return app.shows("will be put back"); });
        app.click("Undo it");
        app.await([&] { return app.logbook().games().back().score == 655'140; });
    }

    void thePlayerNamesTheColumnsOfAPastedListInTheirRegion() {
        Browsing app;
        app.awaitGames(0);
        app.settings().region = nes::Region::Pal;
        QApplication::clipboard()->setText(typedFile("lists/headless-log.txt"));
        app.browse("Games");
        app.click("Paste scores");
        app.await([&] { return app.shows("Choose the column that holds the score"); });
        app.choose("412300", "Score");
        app.choose("118", "Lines");
        app.choose("18", "Start level");
        app.await([&] { return app.shows("2 games will be added"); });
        app.click("Import");
        app.awaitGames(2);
        const LoggedGame& game = app.logbook().games().back();
        QVERIFY(game.startLevel == 19 && game.lines == 64 &&
                game.drill->region == nes::Region::Pal);
    }

    void whatTheCommandLineImportsIsGradedWithNoVisitToHistory() {
        Browsing app;
        app.awaitGames(0);
        QCOMPARE(cli({"import", "--mine", "--db", app.historyPath(), casePath("nes/start-00-das")})
                     .status,
                 0);
        app.await(
            [&] { return !app.logbook().games().empty() && app.logbook().games().front().graded; });
    }

    void theBestTypedAtTheFirstLaunchIsTheOneToBeat() {
        Browsing app;
        Replay nothing{{{keys::startLevel, 9}}, std::vector<Buttons>(3000)};
        app.store({recordOf(nothing, someEvening)});
        app.window().welcome();
        app.tap(Action::Down);
        app.type("60000");
        app.tap(Action::Start);
        app.await([&] { return app.playing(); });
        app.awaitGames(2);
        for (int piece = 0; piece < 100 && !app.loop().showsResult(); ++piece) {
            app.perform({Buttons{}});
            app.perform(std::vector(45, Buttons{Button::Down}));
        }
        app.frames(50);
        QVERIFY(app.live().playthrough().figures().score > 0 && app.shows("Topped out"));
        QVERIFY(!app.shows("ersonal best") && !app.shows("up from"));
        QCOMPARE(app.logbook().best(RuleSet::Nes, nes::Region::Ntsc, 9)->score, 60'000);
    }
};

RIGHTWELL_TEST(ListDialogTest)

} // namespace rightwell::testing

#include "list_dialog_test.moc"
