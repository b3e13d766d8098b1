#include "coaching/grading.h"
#include "games/identity.h"
#include "player/simulated_player.h"
#include "screens/history/filter_bar.h"
#include "screens/history/games_table.h"
#include "screens/history/history_plots.h"
#include "screens/history/notes_dialog.h"
#include "screens/review/review_page.h"
#include "setup/game_options.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/words.h"
#include "widgets/chart.h"
#include "window/browsing.h"
#include "window/virtual_pad.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QToolTip>

namespace rightwell::testing {

class HistoryPageTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t day = 86'400'000;
    static constexpr int levelColumn = 2;

    /// Levels 5, 9 and 7, on three days running.
    static void storeThree(Browsing& app) {
        GameRecord tagged = recordOf(shortGame(9, someEvening + day));
        tagged.entry.tags = "DAS, warm-up";
        GameRecord others = recordOf(shortGame(7, someEvening + 2 * day));
        others.entry.source = Source::Imported;
        others.entry.mine = false;
        others.entry.dateApproximate = true;
        app.store({recordOf(shortGame(5)), tagged, others});
    }

    static int selectedLevel(Browsing& app) {
        const Games games = app.shown<GamesTable>()->selectedGames();
        return games.empty() ? -1 : games.front()->startLevel;
    }

private slots:
    void aPadReachesTheButtonsAtTheBottom() {
        Browsing app;
        app.store({recordOf(shortGame(9), someEvening), recordOf(shortGame(8), someEvening + 1)});
        app.browse("Games");
        app.shown<QTableView>()->selectRow(0);
        const auto focused = [&app] { return app.window().focusWidget()->property("text"); };
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        for (const Button button : {Button::A, Button::Right, Button::Right})
            pad.tap(button);
        QCOMPARE(focused(), "Delete");
        pad.tap(Button::A);
        app.awaitGames(1);
        QCoreApplication::processEvents();
        for (int step = 0; step < 4; ++step)
            pad.tap(Button::Right);
        QCOMPARE(focused(), "Import and export…");
        pad.tap(Button::B);
        QVERIFY(app.shown<QTableView>()->hasFocus());
    }

    void anEmptyHistorySaysWhatWillAppear() {
        Browsing app;
        app.awaitGames(0);
        app.browse("Overview");
        QVERIFY(app.shows("No games yet"));
        storeThree(app);
        QVERIFY(!app.shows("No games yet"));
        // Three games are no trend, and have one rule set and one region.
        QVERIFY(app.shows("Last session") && !app.shown<Chart>() && !app.shown<FilterBar>());
        app.click("↑ Filters");
        QVERIFY(app.shown<QComboBox>("Start level"));
        QVERIFY(!app.shown<QComboBox>("Rule set") && !app.shown<QComboBox>("Region"));
    }

    void aGuessedDateIsMarkedAndHasNoTime() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        const QStringList dates = app.column("Games", 0);
        QCOMPARE(dates.size(), 3);
        QVERIFY(dates[0].startsWith("≈ ") && !dates[0].contains(':'));
        QVERIFY(!dates[1].startsWith("≈") && dates[1].contains(':'));
        app.browse("Sessions");
        for (const QString& date : app.column("Sessions", 0))
            QVERIFY(date.startsWith("≈ ") != date.contains(':'));
        QVERIFY(app.column("Sessions", 0).contains(dates[0]));
    }

    void filtersNarrowTheGames_data() {
        QTest::addColumn<QString>("box");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("levels");
        QTest::newRow("dates") << "Dates"
                               << "Today"
                               << "";
        QTest::newRow("level") << "Start level"
                               << "Level 5"
                               << "5";
        QTest::newRow("tag") << "Tag"
                             << "warm-up"
                             << "9";
        QTest::newRow("owner") << "Source"
                               << "Mine"
                               << "95";
        QTest::newRow("source") << "Source" << Words::of(Source::Imported) << "7";
    }

    void filtersNarrowTheGames() {
        QFETCH(const QString, box);
        QFETCH(const QString, item);
        QFETCH(const QString, levels);
        Browsing app;
        storeThree(app);
        app.browse("Games");
        app.choose(box, item);
        QCOMPARE(app.column("Games", levelColumn).join(""), levels);
        QCOMPARE(app.shows("No game passes"), levels.isEmpty());
    }

    void aRangeOfDatesIncludesBothEnds() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        app.choose("Dates", "From, to…");
        const QDate first = QDateTime::fromMSecsSinceEpoch(someEvening).date();
        app.shown<QDateEdit>("From")->setDate(first);
        app.shown<QDateEdit>("To")->setDate(first.addDays(1));
        QCOMPARE(app.column("Games", levelColumn).join(""), "95");
    }

    void sortingKeepsTheChosenGame() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        app.shown<GamesTable>()->sortByColumn(levelColumn, Qt::AscendingOrder);
        QCOMPARE(app.column("Games", levelColumn).join(""), "579");
        QCOMPARE(selectedLevel(app), 7);
    }

    void thePlaceIsKeptWhileGamesArePlayed_data() {
        QTest::addColumn<QString>("tab");
        QTest::newRow("games") << "Games";
        QTest::newRow("sessions") << "Sessions";
    }

    void thePlaceIsKeptWhileGamesArePlayed() {
        QFETCH(const QString, tab);
        Browsing app;
        storeThree(app);
        app.browse(tab);
        app.key(Qt::Key_Down);
        QCOMPARE(selectedLevel(app), 9);
        app.key(Qt::Key_F1);
        app.store({recordOf(shortGame(3, someEvening + 3 * day))});
        app.key(Qt::Key_F2);
        QCOMPARE(selectedLevel(app), 9);
    }

    void deleteAndUndoWorkByKey() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        app.key(Qt::Key_Delete);
        app.awaitGames(2);
        app.key(Qt::Key_Delete);
        app.awaitGames(1);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.awaitGames(2);
        QCOMPARE(app.column("Games", levelColumn).join(""), "95");
        QCOMPARE(app.quit().size(), 2U);
    }

    void deletingSeveralGamesAsksFirst() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_Delete);
        app.await([&] { return app.shows("Delete 3 games?"); });
        app.click("Cancel");
        app.store({recordOf(shortGame(3))}); // a deletion would have come before this
        app.shown<GamesTable>()->selectAll();
        app.click("Delete");
        app.click("Delete them");
        app.awaitGames(0);
    }

    void aPadReachesTheFiltersAndComesBack() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        const auto press = [&app](std::initializer_list<Action> actions) {
            for (const Action action : actions) {
                app.services().controls.set(Device::Pad, action, true);
                app.services().controls.set(Device::Pad, action, false);
                QCoreApplication::processEvents();
            }
        };
        using enum Action;
        press({Up, Left, Right});
        QCOMPARE(app.window().focusWidget()->accessibleName(), "Start level");
        press({A, Down, A});
        QCOMPARE(app.column("Games", levelColumn).join(""), "5");
        press({Down});
        QCOMPARE(app.window().focusWidget()->accessibleName(), "Games");
    }

    void oldGamesGetTodaysFiguresInTheBackground() {
        Browsing app;
        GameRecord old = recordOf(shortGame(18));
        old.figures.tetrisRate.reset();
        app.store({old});
        app.quit();
        Connection(app.historyPath()).run("UPDATE games SET figures_version = 1");
        app.open();
        app.awaitGames(1);
        app.await([&] { return app.logbook().games().at(0).tetrisRate == 1.0; });
    }

    void tagsNoteAndDateAreStoredAndStayText() {
        Browsing app;
        storeThree(app);
        app.browse("Games");
        app.click("Tags and note…");
        auto* dialog = app.shown<NotesDialog>();
        const QDateTime date = QDateTime::fromMSecsSinceEpoch(someEvening + 9 * day);
        dialog->findChild<QLineEdit*>()->setText(" rolling,, Rolling , late");
        dialog->findChild<QPlainTextEdit*>()->setPlainText("<h1>so close</h1>");
        dialog->findChild<QDateTimeEdit*>()->setDateTime(date);
        dialog->accept();
        app.await([&] { return !app.logbook().games().back().note.empty(); });
        app.click("Review");
        app.await([&] { return app.window().review().isVisible(); });
        QVERIFY(app.shows("<h1>so close") &&
                std::ranges::none_of(app.window().findChildren<QLabel*>(), [](const QLabel* label) {
                    return label->textFormat() != Qt::PlainText && label->text().contains("<h1>so");
                }));

        const Entry entry = app.quit().back().entry;
        QCOMPARE(entry.tags, "rolling, late");
        QCOMPARE(entry.note, "<h1>so close</h1>");
        QCOMPARE(entry.startedAt, date.toMSecsSinceEpoch());
        QVERIFY(!entry.dateApproximate);
    }

    void aPointShowsItsValueAndOpensItsGame() {
        Browsing app;
        const GameRecord game = recordedGame("nes/start-18-das-transition", someEvening);
        std::vector games{game};
        for (std::uint32_t later = 1; later <= 5; ++later) {
            Replay replay = coach::simulate(coach::seededStart(later, 18), coachWeights(),
                                            coach::Person::onRung(2, {12}), later, {});
            replay.setup.remove(keys::assists);
            games.push_back(recordOf(replay, games.back().entry.endedAt));
        }
        app.store(games);
        app.browse("Overview");
        auto* chart = app.shown<Chart>();
        QVERIFY(chart);
        chart->repaint();
        const QPoint at = chart->placeOf({0, double(game.figures.score)}).toPoint();
        QMouseEvent hover(QEvent::MouseMove, at, chart->mapToGlobal(at), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(chart, &hover);
        QVERIFY(QToolTip::text().contains(Words::number(game.figures.score)));
        QTest::mouseClick(chart, Qt::LeftButton, {}, at);
        app.await([&] { return app.window().review().isVisible(); });
        QVERIFY(app.shows(Words::number(game.figures.score)));
    }

    void aDrillsPresetNeverMovesAPersonalBest() {
        Browsing app;
        app.play({{"start-level", "18"}});
        app.press(Action::Down);
        QVERIFY(app.framesUntil([&] { return app.loop().showsResult(); }));
        app.release(Action::Down);
        const QString best = Words::number(app.live().playthrough().figures().score);
        app.tap(Action::Back);
        app.awaitGames(1);
        GameRecord drill =
            recordOf({{{"start-level", "18"}, {"transition", "5"}}, {{}, {}}}, someEvening);
        drill.figures.idle = false;
        app.store({drill});
        app.browse("Records");
        QCOMPARE(app.column("Personal bests", 3), QStringList{best});
        QCOMPARE(app.column("Drills", 2), QStringList{"500,000"});
        app.key(Qt::Key_Return);
        app.await([&] { return app.window().review().isVisible(); });
    }

    void downLeadsFromOneTableOfRecordsToTheNext() {
        Browsing app;
        app.store({recordedGame("nes/start-18-das-transition", someEvening),
                   recordedGame("trainers/drought-12", someEvening + 3'600'000)});
        app.browse("Records");
        app.key(Qt::Key_Down);
        QCOMPARE(app.window().focusWidget()->accessibleName(), "Drills");
        app.key(Qt::Key_Up);
        QCOMPARE(app.window().focusWidget()->accessibleName(), "Personal bests");
    }

    void aChartsTimesNeverTouch() {
        const QLocale before;
        QLocale::setDefault(QLocale("en_US")); // with AM and PM
        const auto restore = qScopeGuard([&before] { QLocale::setDefault(before); });
        QList<std::int64_t> dates;
        Series scores{"game", Series::Kind::Dots, Qt::white, {}};
        for (int game = 0; game < 40; ++game) {
            dates << QDateTime({2026, 3, 1}, {10, game}).toMSecsSinceEpoch();
            scores.points.push_back({double(game), 1000.0 * game});
        }
        Chart chart;
        chart.setPlot({"Scores", Axis::ofGames(dates), {"Score"}, {scores}, {}});
        for (int width = 260; width < 900; width += 7) {
            chart.resize(width, 300);
            chart.grab();
            const auto labels = chart.bottomLabels();
            QVERIFY(labels.size() >= 2);
            for (qsizetype i = 1; i < labels.size(); ++i)
                QVERIFY(labels[i].box.left() > labels[i - 1].box.right() + 3);
        }
    }

    void othersQualifiersAndAssistedGamesAreNotCharted() {
        LoggedGame own;
        own.qualifier = 1;
        own.score = 400'000;
        own.tapHertz = 10;
        LoggedGame theirs = own;
        theirs.mine = false;
        LoggedGame edited = own;
        edited.doubtful = true;
        const auto rows = qualifiersOf({&own, &theirs, &edited}, {});
        QCOMPARE(rows.at(0).result.games, 1);

        LoggedGame slowed = own;
        slowed.drill = Drill::of({{"speed", "50"}});
        Selection selection;
        selection.games.assign({&own, &slowed});
        const auto plots = HistoryPlots::of(selection, {});
        QCOMPARE(std::ranges::find(plots, "Tap speed", &Plot::title)->series.at(0).points.size(),
                 1U);
    }
};

RIGHTWELL_TEST(HistoryPageTest)

} // namespace rightwell::testing

#include "history_page_test.moc"
