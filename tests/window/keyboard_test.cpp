#include "platform/key_repeat.h"
#include "screens/settings/binding_prompt.h"
#include "setup/game_options.h"
#include "support/conformance_cases.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "window/harness.h"

namespace rightwell::testing {

using namespace std::chrono_literals;

class KeyboardTest : public QObject {
    Q_OBJECT

    static Buttons nextFrame(Harness& app) {
        app.frames();
        return app.replay().inputs.back();
    }
    static quint32 codeOf(Action action) { return defaultKeys()[int(action)].code; }

private slots:
    void keyRepeatNeverLeaksIn() {
        Harness app;
        app.play({});
        app.press(Action::Left);
        for (int i = 0; i < 10; ++i) {
            app.send(QEvent::KeyRelease, Qt::Key_Left, codeOf(Action::Left), {}, {}, true);
            QCOMPARE(nextFrame(app), Buttons{Button::Left});
            app.send(QEvent::KeyPress, Qt::Key_Left, codeOf(Action::Left), {}, {}, true);
            app.send(QEvent::KeyPress, Qt::Key_R, codeOf(Action::Retry), {}, {}, true);
        }
        QCOMPARE(app.live().game().frame(), 10);
    }

    void onX11ThePressOfAKeyThatIsDownIsItsRepeat() {
        const KeyRepeatFilter filter;
        Harness app;
        app.play({});
        app.press(Action::Retry);
        for (int repeat = 0; repeat < 10; ++repeat) {
            app.press(Action::A);
            app.press(Action::Retry);
            app.frames(2);
        }
        QCOMPARE(app.replay().inputs, std::vector(20, Buttons{Button::A}));
        app.release(Action::A);
        app.frames();
        app.press(Action::A);
        app.frames();
        QCOMPARE(pressesOf(Button::A, app.replay().inputs), 2);

        // Its release went to another program.
        app.services().controls.releaseAll();
        QEvent left(QEvent::ApplicationDeactivate);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &left);
        app.press(Action::Retry);
        QCOMPARE(app.live().game().frame(), 0);
    }

    void aModifierLeavesNoKeyStuck() {
        Harness app;
        app.play({});
        app.press(Action::B);
        app.send(QEvent::KeyPress, Qt::Key_Shift, 50, {}, Qt::ShiftModifier);
        QCOMPARE(nextFrame(app), Buttons{Button::B});
        app.send(QEvent::KeyRelease, Qt::Key_Less, codeOf(Action::B), "<", Qt::ShiftModifier);
        QCOMPARE(nextFrame(app), Buttons{});
    }

    void losingTheFocusStopsTheClockAndWritesNoPress() {
        Harness app;
        app.play({});
        app.press(Action::Left);
        app.frames(5);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE_WITH_TIMEOUT(app.loop().stopped(), GameLoop::Stop::FocusLost, patience);
        app.frames(100);
        QCOMPARE(app.live().game().frame(), 5);
        QVERIFY(app.scene().notice);

        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window(), patience));
        app.press(Action::Start);
        QCOMPARE(nextFrame(app), Buttons{});
        QCOMPARE(app.live().game().frame(), 6);
        QCOMPARE(pressesOf(Button::Start, app.replay().inputs), 0);
    }

    void theNewerOfOppositeDirectionsWins() {
        Harness app;
        app.play({});
        app.press(Action::Left);
        QCOMPARE(nextFrame(app), Buttons{Button::Left});
        app.press(Action::Right);
        QCOMPARE(nextFrame(app), Buttons{Button::Right});
        app.release(Action::Right);
        QCOMPARE(nextFrame(app), Buttons{Button::Left});
    }

    void shortTapsAreASettingStoredWithTheGame() {
        for (const bool keep : {true, false}) {
            Harness app;
            QVERIFY(app.settings().keepShortTaps);
            app.settings().keepShortTaps = keep;
            app.play(tetrisAhead({{"start-level", "18"}}));
            app.tap(Action::Up);
            QCOMPARE(nextFrame(app).has(Button::Up), keep);
            QCOMPARE(nextFrame(app), Buttons{});
            app.perform(intoTheWell());
            QCOMPARE(replayFrom(app.quit().at(0).file.bytes).setup.textOf(keys::shortTaps),
                     keep ? "yes" : "no");
        }
    }

    void tapsMadeWhileTheProgramIsHeldUpAllCount() {
        Harness app;
        app.play({});
        for (int tap = 0; tap < 3; ++tap) {
            app.pass(30ms);
            app.press(Action::Left);
            app.pass(20ms);
            app.release(Action::Left);
        }
        app.frames(10);
        QCOMPARE(pressesOf(Button::Left, app.replay().inputs), 3);
        QCOMPARE(nextFrame(app), Buttons{});
    }

    void aBouncingContactDoesNotBreakAHold() {
        Harness app;
        app.play({});
        app.press(Action::Left);
        app.frames(3);
        app.release(Action::Left);
        app.pass(3ms);
        app.press(Action::Left);
        app.frames(3);
        QCOMPARE(pressesOf(Button::Left, app.replay().inputs), 1);
    }

    void goofyFootSwapsEachButtonWithItsOpposite() {
        Harness app;
        app.settings().goofyFoot = true;
        app.play({});
        for (const Action action : {Action::Left, Action::Up, Action::A, Action::Select})
            app.press(action);
        QCOMPARE(nextFrame(app), (Buttons{Button::Right, Button::Down, Button::B, Button::Start}));
    }

    void changingTheControlsUnderAHeldKeyLeavesNoneStuck() {
        Harness app;
        app.press(Action::Right);
        app.settings().goofyFoot = true;
        app.release(Action::Right);
        app.press(Action::B);
        app.settings().keys[int(Action::B)] = {38, "A"};
        app.release(Action::B);
        QCOMPARE(app.services().controls.held(), Buttons{});
    }

    void aReboundKeyWorksAfterARestart() {
        for (const bool goofyFoot : {false, true}) {
            Harness app;
            app.settings().goofyFoot = goofyFoot;
            app.screens().prompt().rebind(Action::Left);
            QVERIFY(app.shows("Press Left now"));
            app.send(QEvent::KeyPress, Qt::Key_A, 38, "a");
            app.quit();
            app.open();
            app.play({});
            app.send(QEvent::KeyPress, Qt::Key_Q, 38, "q"); // the same place in another layout
            QCOMPARE(nextFrame(app), Buttons{Button::Left});
        }
    }

    void bindingATakenKeySwapsTheTwo() {
        Harness app;
        app.screens().prompt().rebind(Action::A);
        app.tap(Action::B);
        QCOMPARE(app.settings().keys[int(Action::A)].code, codeOf(Action::B));
        QCOMPARE(app.settings().keys[int(Action::B)].code, codeOf(Action::A));
    }
};

RIGHTWELL_TEST(KeyboardTest)

} // namespace rightwell::testing

#include "keyboard_test.moc"
