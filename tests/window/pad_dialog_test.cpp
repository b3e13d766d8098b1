#include "support/suite.h"
#include "window/menus.h"
#include "window/virtual_pad.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QVBoxLayout>

namespace rightwell::testing {

/// Dialogs, pop-ups and Qt's own widgets, worked by a pad alone.
class PadDialogTest : public QObject {
    Q_OBJECT

    using enum Button;

    /// qWaitForWindowActive would not wait: to it, a dialog is active while its parent is.
    static bool getsTheFocus(const QWidget* window) {
        return QTest::qWaitFor([window] { return QApplication::activeWindow() == window; },
                               patience);
    }

    /// Presses `opener` and, once that has opened a modal dialog, the `answers`, while `exec()` is
    /// still running.
    static bool answerDialog(VirtualPad& pad, Button opener, const QList<Button>& answers) {
        bool closed = false;
        QTimer player;
        player.setSingleShot(true);
        connect(&player, &QTimer::timeout, &player, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog)
                return;
            pad.set(opener, false);
            if (getsTheFocus(dialog)) {
                for (const Button button : answers)
                    pad.tap(button);
            }
            closed = !dialog->isVisible();
            dialog->close();
        });
        player.start(0);
        pad.tap(opener);
        return closed;
    }

    static void tapAll(VirtualPad& pad, const QList<Button>& buttons) {
        for (const Button button : buttons)
            pad.tap(button);
    }

private slots:
    void aDrillIsKeptAndRemoved() {
        Harness app;
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        const auto drills = [&app] { return app.services().history.contents().drills; };
        const auto goTo = [&app](const QString& row) {
            app.window().activateWindow(); // as a window manager would
            QVERIFY(getsTheFocus(&app.window()));
            focusRow(app, row);
        };
        goTo("Keep as a drill");
        QVERIFY(answerDialog(pad, A, {B}));
        goTo("Keep as a drill");
        QVERIFY(answerDialog(pad, A, {A}));
        QTRY_COMPARE_WITH_TIMEOUT(int(drills().size()), 1, patience);
        QCOMPARE(drills()[0].name, "Transition");

        goTo("Remove");
        QVERIFY(answerDialog(pad, Start, {B}));
        goTo("Remove");
        QVERIFY(answerDialog(pad, Start, {Right, A}));
        QTRY_COMPARE_WITH_TIMEOUT(int(drills().size()), 0, patience);
        QVERIFY(!app.playing());
    }

    void thePadIsReadWhileTheDialogThatItOpenedIsRunning() {
        Harness app;
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        focusRow(app, "Keep as a drill");
        pad.leavePollingToTheProgram();
        bool opened = false;
        QTimer player;
        connect(&player, &QTimer::timeout, &player, [&] {
            const QWidget* dialog = QApplication::activeModalWidget();
            if (dialog && dialog == QApplication::activeWindow()) {
                opened = true;
                pad.set(B, true);
            }
        });
        player.start(1);
        pad.set(A, true);
        QTRY_VERIFY_WITH_TIMEOUT(opened && !QApplication::activeModalWidget(), patience);
    }

    void everyKindOfFieldIsReachedAndLeft() {
        Harness app;
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        QDialog dialog(&app.window());
        auto* line = new QLineEdit("tag");
        auto* note = new QPlainTextEdit("note");
        auto* date = new QDateEdit(QDate(2026, 3, 9));
        auto* box = new QComboBox;
        auto* check = new QCheckBox;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
        auto* layout = new QVBoxLayout(&dialog);
        for (QWidget* field :
             std::initializer_list<QWidget*>{line, note, date, box, check, buttons})
            layout->addWidget(field);
        note->setTabChangesFocus(true);
        date->setDisplayFormat("yyyy");
        box->addItems({"one", "two", "three"});
        connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        dialog.open();
        QVERIFY(getsTheFocus(&dialog));

        tapAll(pad, {Down, Down, Up, Right, Down, Right, A});
        QCOMPARE(date->date().year(), 2027);
        QCOMPARE(box->currentText(), "two");
        QVERIFY(check->isChecked());
        tapAll(pad, {Left, Left, Left, Select, Left});
        QCOMPARE(dialog.focusWidget(), note);
        pad.tap(Start);
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(line->text() + note->toPlainText(), "tagnote");
        QCOMPARE(app.window().findChild<QTabWidget*>("pages")->currentIndex(), 1);
    }

    void aComboBoxOpensChoosesAndCancels() {
        Harness app;
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        QComboBox box(&app.window());
        box.addItems({"one", "two", "three"});
        QStringList chosen;
        connect(&box, &QComboBox::textActivated, this,
                [&](const QString& text) { chosen << text; });
        box.show();
        box.setFocus();
        for (const Button last : {A, B, Start}) {
            tapAll(pad, {A, Down});
            QVERIFY(QApplication::activePopupWidget());
            pad.tap(last);
            QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activePopupWidget(), patience);
        }
        QCOMPARE(chosen, (QStringList{"two", "three"}));
    }

    void aMenuIsChosenFromOrLeft() {
        Harness app;
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        QMenu menu(&app.window());
        menu.addAction("one");
        menu.addAction("two");
        QStringList chosen;
        connect(&menu, &QMenu::triggered, this, [&](QAction* item) { chosen << item->text(); });
        for (const Button last : {A, B, Start}) {
            menu.popup(app.window().pos());
            tapAll(pad, {Down, Down, Select, last});
            QVERIFY(!menu.isVisible());
        }
        QCOMPARE(chosen, (QStringList{"two", "two"}));
        QCOMPARE(app.window().findChild<QTabWidget*>("pages")->currentIndex(), 1);
    }

    void startInADialogDoesNotReachTheGameBehindIt() {
        Harness app;
        VirtualPad pad(app, DPad::Hat);
        QVERIFY(pad.setUp());
        app.play({});
        QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Ok, &app.window());
        box.open();
        QVERIFY(getsTheFocus(&box));
        pad.tap(Start);
        QVERIFY(!box.isVisible());
        QCOMPARE(app.loop().stopped(), GameLoop::Stop::FocusLost);

        app.window().activateWindow();
        QVERIFY(getsTheFocus(&app.window()));
        pad.tap(Start);
        QCOMPARE(app.loop().stopped(), GameLoop::Stop::None);
    }
};

RIGHTWELL_TEST(PadDialogTest)

} // namespace rightwell::testing

#include "pad_dialog_test.moc"
