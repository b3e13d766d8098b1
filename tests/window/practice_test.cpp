#include "drills/drought.h"
#include "drills/tap_quantity.h"
#include "screens/practice/drill_grid.h"
#include "screens/practice/practice_page.h"
#include "storage/backup.h"
#include "storage/bursts.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "text/glossary.h"
#include "text/words.h"
#include "widgets/chart.h"
#include "widgets/glossary_links.h"
#include "widgets/theme.h"
#include "window/browsing.h"
#include "window/menus.h"

#include <QDesktopServices>
#include <QTableWidget>

namespace rightwell::testing {

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void everyTrainerInTheListPlaysAndIsStored() {
        Harness app;
        std::size_t played = 0;
        for (const MenuDrill& drill : DrillMenu::all({})) {
            QVERIFY2(!drill.title.isEmpty() && drill.teaches.endsWith('.'), qPrintable(drill.id));
            if (!drill.combines)
                continue;
            app.window().practice().play(drill.id, {});
            QVERIFY2(app.playing(), qPrintable(drill.id));
            QVERIFY2(app.framesUntil([&] { return app.live().playthrough().begun(); }),
                     qPrintable(drill.id));
            app.window().grab();
            app.tap(Action::Back);
            ++played;
        }
        const auto games = app.quit();
        QCOMPARE(games.size(), played);
        QVERIFY(std::ranges::all_of(games, reproduces));
    }

    void everyTileIsReachedByTheArrowsAndHasAPicture() {
        Browsing app;
        const QList<DrillTile*> tiles = app.shown<DrillGrid>()->drillTiles();
        QVERIFY(3 * tiles.size() < 2 * DrillMenu::all({}).size());
        for (DrillTile* tile : tiles) {
            QVERIFY(tile->isChecked());
            app.picture();
            const bool isATool = tile->id() == "speed-tester" || tile->id() == "comparison";
            QVERIFY2(isATool || !tile->picture().wells().empty(), qPrintable(tile->id()));
            app.tap(Action::Right);
        }
        for (int line = 0; line < 6; ++line)
            app.tap(Action::Up);
        QVERIFY(std::ranges::any_of(tiles.first(4), &DrillTile::isChecked));
    }

    void aPalPlayersDrillsArePalExceptThoseOfTheLateLevels() {
        for (const bool keptOptionsBefore : {false, true}) {
            Settings settings;
            settings.region = nes::Region::Ntsc;
            for (const MenuDrill& drill : DrillMenu::all({})) {
                if (keptOptionsBefore && drill.kind == MenuDrill::Kind::BuiltIn)
                    settings.keepSetup(drill.id, drill.setupFor(settings, {}));
            }
            settings.stepRegion(1);
            QStringList ntsc;
            for (const MenuDrill& drill : DrillMenu::all({})) {
                const Setup setup = drill.setupFor(settings, {});
                if (drill.kind == MenuDrill::Kind::BuiltIn && setup.rules() == RuleSet::Nes &&
                    regionOf(setup) == nes::Region::Ntsc)
                    ntsc << drill.id;
            }
            QCOMPARE(ntsc.join(' '), "closer killscreen-entry chase rebirth");
        }
    }

    void aDrillIsFoundByTyping() {
        Browsing app;
        app.type("crunc");
        QCOMPARE(app.shown<DrillGrid>()->drillTiles().first()->id(), "crunch");
        app.tap(Action::Start);
        QCOMPARE(drillOf(app.live().setup()), "crunch");
        app.tap(Action::Back);
        app.type("marath");
        QCOMPARE(app.shown<DrillGrid>()->drillTiles().first()->id(), "marathon");
    }

    void aTileOfSeveralKindsRemembersTheLastAndKeepsTheirNames() {
        Browsing app;
        emit app.shown<DrillGrid>()->chosen("low-stack");
        QVERIFY(setRow(app, "Kind", Words::drill("floor")));
        app.tap(Action::Start);
        QCOMPARE(drillOf(app.live().setup()), "floor");
        app.tap(Action::Back);
        app.window().practice().play("free", {});
        app.quit();
        app.open();
        QCOMPARE(std::ranges::count(app.shown<DrillGrid>()->drillTiles(), "floor", &DrillTile::id),
                 1);
    }

    void aWordLeadsToTheGlossaryWhichIsTheManuals() {
        Browsing app;
        const QString html = withGlossaryLinks("A <b>drought</b> is well known.");
        QCOMPARE(html.count("<a "), 1);
        QVERIFY(!html.contains("<b>"));
        QDesktopServices::openUrl(html.section('\'', 1, 1));
        const auto* words = app.shown<QTableWidget>();
        QVERIFY(words->item(words->currentRow(), 1)->text().startsWith("A wait for a long bar"));
        QFile file(testFile("../docs/glossary.md"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString manual =
            QString(file.readAll()).remove(QRegularExpression(R"(\*\*|\[|\]\([^)]*\))"));
        for (const Glossary::Term& term : Glossary::terms())
            QVERIFY2(manual.contains("| " + term.words + " | " + term.meaning + " |"),
                     qPrintable(term.words));
        QCOMPARE(manual.count("\n| "), Glossary::terms().size() + 1);
    }

    void everyInkHasEnoughContrast() {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        using namespace theme;
        for (const QColor& ink : {dim, theme::text, accent, ahead, behind}) {
            for (const QColor& ground : {background, panel, raised})
                QVERIFY(luminance(ink) / luminance(ground) >= 4.5);
        }
        for (const QColor& ink : {theme::text, accent})
            QVERIFY(luminance(ink) / luminance(selection) >= 4.5);
    }

    void everyValueOfATrainerHasItsOwnPlainName() {
        for (const Option& option : allOptions()) {
            if (!option.teaches || !option.range)
                continue;
            QVERIFY2(option.describe, option.label);
            QVERIFY2(!Words::value(option, std::to_string(option.range->most)).contains("%1"),
                     option.label);
        }
    }

    void trainersCombineFromTheMenu() {
        Harness app;
        QVERIFY(setRow(app, "Combine with", "Drought"));
        stepRow(app, "Seed", 2);
        app.tap(Action::Start);
        for (const char* key : {"transition", "drought", "seed", "pace-target"})
            QVERIFY2(app.live().setup().has(AnyKey(key)), key);
        app.tap(Action::Back);
        QVERIFY(setRow(app, "Combine with", "nothing"));
        app.tap(Action::Start);
        QVERIFY(!app.live().setup().has(keys::drought));
    }

    void aCombinationIsRefusedForTheSameReasonAsInAReplayHeader() {
        Harness app;
        app.window().practice().play("quick-tap", {});
        Setup both = app.live().setup();
        app.tap(Action::Back);
        QVERIFY(setRow(app, "Combine with", Words::drill("tap-quantity")));
        both.set(keys::tapQuantity, 4);
        QString reason;
        try {
            readReplay(writeReplay({both, {}}));
        } catch (const BadInput& error) {
            reason = Words::withLabels(error.cause());
        }
        QVERIFY(reason.startsWith("Quick Tap and Tap Quantity cannot be combined"));
        QVERIFY2(app.shows(reason), qPrintable(reason));
        app.tap(Action::Start);
        QVERIFY(!app.playing());
    }

    void slowMotionScalesTheClockAndSetsNoBest() {
        Harness app;
        app.play({{"start-level", "18"}, {"speed", "25"}});
        app.frames(400);
        QVERIFY(std::abs(app.live().game().frame() - 100) <= 1);
        QVERIFY(app.scene().caption.contains("25%"));
        QVERIFY(app.framesUntil([&] { return app.live().playthrough().begun(); }));
        QVERIFY(!app.quit().at(0).entry.setsBests());
    }

    void startDoesNothingWithPauseDisabled() {
        Harness app;
        app.play({{"no-pause", "yes"}});
        app.perform({{}, {Button::Start}, {}});
        QVERIFY(!app.state().paused);
        QVERIFY(!app.scene().hints.contains("pause"));
    }

    void theSpeedTesterPlotsABurstAndKeepsIt() {
        Harness app;
        app.window().practice().play("speed-tester", {});
        const auto charts = app.window().findChildren<Chart*>();
        QVERIFY(std::ranges::none_of(charts, &Chart::isVisible));
        for (int tap = 0; tap < 5; ++tap)
            app.perform({{Button::Left}, {}, {}, {}});
        app.frames(20);
        QVERIFY(app.shows("5 taps at 15.02"));
        QVERIFY(std::ranges::any_of(charts, [](const Chart* chart) {
            return chart->isVisible() && chart->plot().series.value(0).points.size() == 4;
        }));
        app.perform({{Button::Right}, {}, {Button::Right}, {}});
        app.tap(Action::Back);
        QVERIFY(app.window().practice().isVisible());
        QVERIFY(app.quit().empty());

        const auto bursts = storedBursts(Database(app.historyPath()));
        QCOMPARE(bursts.size(), 1U);
        QCOMPARE(bursts[0].hertz, 1502);
        Database restored(app.historyPath() + ".restored");
        restore(restored, app.historyPath());
        QCOMPARE(storedBursts(restored), bursts);
    }

    void whatIsSetOutOfSightIsSaid() {
        Harness app;
        QVERIFY(setRow(app, "Combine with", "Drought"));
        QVERIFY(setRow(app, "Hint", "on"));
        app.quit();
        app.open();
        QVERIFY(app.shows("Also on: Drought, hints."));
    }

    void aPresetScoreLaunchesNoRocketAtATopOut() {
        Harness app;
        app.tap(Action::Start);
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        QVERIFY(app.shows("Topped out") && !app.shows("Cathedral"));
    }
};

RIGHTWELL_TEST(PracticeTest)

} // namespace rightwell::testing

#include "practice_test.moc"
