#include "drill_options/saved_drills.h"
#include "drills/floor.h"
#include "drills/seed.h"
#include "files/files.h"
#include "games/identity.h"
#include "screens/editor/board_editor.h"
#include "screens/editor/editor_page.h"
#include "screens/practice/practice_page.h"
#include "setup/game_options.h"
#include "storage/drill_file.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "text/words.h"
#include "window/harness.h"
#include "window/menus.h"

#include <QApplication>
#include <QClipboard>

namespace rightwell::testing {

class EditorTest : public QObject {
    Q_OBJECT

    static BoardEditor& openEditor(Harness& app) {
        app.window().practice().play("editor", {});
        return *app.window().findChild<BoardEditor*>();
    }

    static void paste(Harness& app, const QString& text) {
        QApplication::clipboard()->setText(text);
        app.send(QEvent::KeyPress, Qt::Key_V, 55, {}, Qt::ControlModifier);
        app.send(QEvent::KeyRelease, Qt::Key_V, 55, {}, Qt::ControlModifier);
    }

    static void keepPicture(Harness& app, const QString& name) {
        if (const QString folder = qEnvironmentVariable("RIGHTWELL_PICTURES"); !folder.isEmpty()) {
            QCoreApplication::processEvents();
            app.window().grab().save(folder + '/' + name + ".png");
        }
    }

private slots:
    void aMouseStrokePaintsEveryCellOnItsWayAndErasesFromAFilledOne() {
        Harness app;
        BoardEditor& board = openEditor(app);
        const auto stroke = [&](Cell from, Cell to) {
            QTest::mousePress(&board, Qt::LeftButton, {}, board.placeOf(from));
            QTest::mouseMove(&board, board.placeOf(to));
            QTest::mouseRelease(&board, Qt::LeftButton, {}, board.placeOf(to));
        };
        stroke({0, 19}, {8, 19});
        QCOMPARE(board.well().rowBits(19), 0b1111111110U);
        stroke({2, 19}, {3, 19});
        QCOMPARE(board.well().rowBits(19), 0b1100111110U);

        // Each stroke is undone as a whole.
        const auto rowAfter = [&](QKeySequence::StandardKey key) {
            QTest::keySequence(&app.window(), key);
            return board.well().rowBits(19);
        };
        QCOMPARE(rowAfter(QKeySequence::Undo), 0b1111111110U);
        QCOMPARE(rowAfter(QKeySequence::Undo), 0U);
        QCOMPARE(rowAfter(QKeySequence::Redo), 0b1111111110U);
        stepRow(app, "Save slot", 1);
        QCOMPARE(rowAfter(QKeySequence::Undo), 0U);
        stepRow(app, "Save slot", -1);
        QCOMPARE(board.well().rowBits(19), 0b1111111110U);
    }

    void eightButtonsPaintAndPlay() {
        Harness app;
        openEditor(app);
        const auto pad = [&](Action action, bool down) {
            app.services().controls.set(Device::Pad, action, down);
        };
        pad(Action::A, true);
        for (int i = 0; i < 3; ++i) {
            pad(Action::Right, true);
            pad(Action::Right, false);
        }
        pad(Action::A, false);
        pad(Action::Start, true);
        QVERIFY(app.playing());
        QCOMPARE(app.state().board.well().rowBits(19), 0b1111000000U);
        QVERIFY(!isFullGame(app.live().setup()));
    }

    void theArrowsReachEveryButtonAndASlotsPictureOpensIt() {
        Harness app;
        BoardEditor& board = openEditor(app);
        app.tap(Action::A);
        for (const Action way : {Action::Right, Action::Down}) {
            for (int step = 0; step < Well::columns; ++step)
                app.tap(way);
        }
        QStringList reached;
        for (const Action way : {Action::Right, Action::Right, Action::Left, Action::Left}) {
            app.tap(way);
            reached << app.window().focusWidget()->property("text").toString();
        }
        QCOMPARE(reached, (QStringList{"Try it", "More", "Try it", "Undo"}));
        QVERIFY(board.well().filled(0, 19));
        app.tap(Action::Start);
        QCOMPARE(board.well(), Well{});
        app.tap(Action::Up);
        QCOMPARE(app.window().focusWidget()->accessibleName(), "Add a piece");

        focusRow(app, "Position 3");
        QTest::mouseClick(app.window().focusWidget(), Qt::LeftButton);
        QCOMPARE(focusRow(app, "Save slot"), "3 of 8");
    }

    void aPositionIsPlayedAsSetAndKeptInItsSlot() {
        Harness app;
        openEditor(app);
        const QString rows = QString("0000000000\r\n").repeated(19) + "1231231230\r\n";
        app.window().findChild<EditorPage*>()->paste(rows);
        const QList<std::pair<QString, QString>> entries{
            {"Level", "19"}, {"Lines", "135"}, {"Score", "612345"}, {"Pieces", "ioz"}};
        for (const auto& entry : entries) {
            focusRow(app, entry.first);
            app.type(entry.second);
        }
        stepRow(app, "Save slot", 1);
        QCOMPARE(app.window().findChild<BoardEditor*>()->well(), Well{});
        app.quit();

        app.open();
        openEditor(app);
        app.tap(Action::Start);
        QCOMPARE(app.state().progress, (nes::Progress{19, 135}));
        QCOMPARE(app.state().score, 612345);
        QCOMPARE(app.state().position.piece, Piece::I);
        QCOMPARE(app.state().next, Piece::O);
        QCOMPARE(app.state().board.at(2, 19), Block::Second);
    }

    void aBadPasteSaysWhyAndChangesNothing() {
        Harness app;
        BoardEditor& board = openEditor(app);
        auto* editor = app.window().findChild<EditorPage*>();
        editor->paste(QString(199, '1'));
        QVERIFY(app.shows("has 199"));
        editor->paste(QString(199, '1') + 'q');
        QVERIFY(app.shows("character 200"));
        QCOMPARE(board.well(), Well{});
    }

    void aNamedDrillIsListedPlayedAndRemembered() {
        Harness app;
        const Setup setup{{"start-level", "18"}, {"transition", "5"}, {"drought", "12"}};
        app.window().findChild<SavedDrills*>()->save({setup, {}}, "<b>Dry</b> & hard");
        QTRY_COMPARE_WITH_TIMEOUT(app.services().history.contents().drills.size(), 1U, patience);
        app.tap(Action::Start);
        QCOMPARE(drillKey(app.live().setup()), drillKey(setup));
        QVERIFY(app.framesUntil([&] { return app.live().playthrough().begun(); }));
        QCOMPARE(app.quit().at(0).entry.drill->name, "<b>Dry</b> & hard");

        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.services().history.loaded(), patience);
        app.tap(Action::Start);
        QCOMPARE(app.live().setup().get(keys::drillName), "<b>Dry</b> & hard");
    }

    void aDrillFileComesBackTheSameAndNeverReplacesAnother() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shared.drill");
        const SavedDrill mine =
            drillNamed("Dig", {{{"floor", "4"}, {"outcome", "abandoned"}}, {Buttons{}}}, {});
        QVERIFY(mine.start.inputs.empty() && !mine.start.setup.has(keys::outcome));
        writeFile(path, QByteArray::fromStdString(writeReplay(mine.start)).replace("\n", "\r\n"));
        QCOMPARE(readDrill(path, {}).start, mine.start);
        QCOMPARE(readDrill(path, {mine}).name, "Dig");
        QCOMPARE(readDrill(path, {drillNamed("Dig", {{{"floor", "5"}}, {}}, {})}).name, "Dig 2");

        Harness app;
        writeFile(path, "rightwell-replay 1\ntrainer: floor\ntrainer-value: 99\ninputs:\n");
        app.window().findChild<SavedDrills*>()->open(path);
        QVERIFY(app.shows("shared.drill:3: floor must be"));
    }

    void namesakesThatArriveTogetherAreBothKept() {
        Harness app;
        for (const char* floor : {"4", "5", "4"})
            app.window().findChild<SavedDrills*>()->save({{{"floor", floor}}, {}}, "Dig");
        app.quit();
        QSet<QString> floors;
        for (const SavedDrill& drill : Database(app.historyPath()).contents().drills)
            floors << toQString(drill.start.setup.textOf(keys::floor));
        QCOMPARE(floors, (QSet<QString>{"4", "5"}));
    }

    void aStackRabbitRequestSetsTheWholePosition() {
        for (const QString form : {"pipe", "url"}) {
            Harness app;
            openEditor(app);
            focusRow(app, "Level");
            app.type("9");
            focusRow(app, "Save slot"); // which leaves a paste to the page
            paste(app, bytesOf(testFile("fixtures/typed/boards/stackrabbit-" + form + ".txt")));
            QVERIFY(app.shows("The board was pasted, with"));
            app.tap(Action::Start);
            QCOMPARE(app.state().progress, (nes::Progress{18, 120}));
            QVERIFY(app.state().position.piece == Piece::I && app.state().next == Piece::J);
            QCOMPARE(app.state().board.well().rowBits(15), 0b1110011000U);
        }
    }

    void pastedFieldsAreUnderstoodOrRefusedAloud() {
        const QString table = bytesOf(testFile("fixtures/typed/pasted-fields.tsv"));
        const QStringList rows = table.split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(rows.size(), 8);
        for (const QString& row : rows) {
            const QStringList cells = row.split('\t');
            Harness app;
            if (cells[0] != "Seed")
                openEditor(app);
            const QString before = focusRow(app, cells[0]);
            paste(app, cells[1]);
            if (cells[2].startsWith("a message")) {
                QVERIFY(app.shows("is no hex digit"));
                QCOMPARE(focusRow(app, cells[0]), before);
                keepPicture(app, "practice-refused-seed");
            } else {
                app.tap(Action::Start);
                QCOMPARE(
                    toQString(app.live().setup().textOf(AnyKey(cells[0].toLower().toStdString()))),
                    cells[2]);
            }
        }
    }

    void aValueThatDoesNotFitSaysSo() {
        Harness app;
        focusRow(app, "Score"); // Transition's, which goes in steps
        paste(app, "750,000");
        QVERIFY(app.shows("from 0 to 1,500,000 in steps of 100,000"));
        paste(app, "700,000");
        QVERIFY(!app.shows("was not pasted"));
        QCOMPARE(focusRow(app, "Score"), "700,000");

        openEditor(app);
        focusRow(app, "Level");
        paste(app, "300");
        QVERIFY(app.shows("Level must be a whole number from 0 to 255"));
        app.type("301");
        QVERIFY(app.shows("\"301\" does not fit"));
        keepPicture(app, "editor-refused-level");
        focusRow(app, "Pieces");
        app.type("q");
        QVERIFY(app.shows("\"q\" cannot be typed here. The letters are TJZOSLI."));
        focusRow(app, "Board");
        paste(app, "Here is my board, what would you do with an S and then a Z?");
        QVERIFY(app.shows("That is no board: character 1"));
        keepPicture(app, "editor-refused-board");
    }

    void seedsAreDrawnFromTheDraftsGenerator() {
        QRandomGenerator random(7);
        const std::string expected = Seed::draw(QRandomGenerator(random).generate());
        Draft draft;
        draft.random = &random;
        SetupFields::of({keys::seed}, draft).first().step(1);
        QCOMPARE(draft.setup.get(keys::seed), expected);
    }
};

RIGHTWELL_TEST(EditorTest)

} // namespace rightwell::testing

#include "editor_test.moc"
