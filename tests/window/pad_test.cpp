#include "drills/identity.h"
#include "support/suite.h"
#include "window/virtual_pad.h"

namespace rightwell::testing {

class PadTest : public QObject {
    Q_OBJECT

private slots:
    void anUnknownPadIsSetUpAndPlays() {
        for (const DPad kind : {DPad::Axes, DPad::Hat, DPad::Buttons}) {
            Harness app;
            VirtualPad pad(app, kind);
            QVERIFY(pad.setUp());
            app.play({});
            for (int button = 0; button <= int(Button::Start); ++button) {
                pad.tap(Button(button));
                app.frames();
                QCOMPARE(app.replay().inputs.back(), Buttons{Button(button)});
            }
        }
    }

    void unpluggingStopsTheGameAndPluggingInGoesOn() {
        Harness app;
        std::optional<VirtualPad> pad(std::in_place, app, DPad::Hat);
        QVERIFY(pad->setUp());
        app.play({});
        pad->set(Button::Left, true);
        app.frames(3);
        pad.reset();
        app.frames(3);
        QCOMPARE(app.runner().stopped(), Runner::Stop::PadUnplugged);

        pad.emplace(app, DPad::Hat);
        pad->tap(Button::Start);
        app.frames();
        const Buttons left{Button::Left};
        QCOMPARE(app.replay().inputs, (std::vector{left, left, left, Buttons{}}));
    }

    void aMappingSurvivesALaunchWithoutThePad() {
        Harness app;
        QVERIFY(VirtualPad(app, DPad::Axes).setUp());
        for (int launch = 0; launch < 2; ++launch) {
            app.quit();
            app.open();
        }
        VirtualPad pad(app, DPad::Axes);
        pad.tap(Button::Start);
        QVERIFY(app.playing());
    }

    void jitterNeverBreaksAHold() {
        for (const DPad kind : {DPad::Axes, DPad::Hat}) {
            Harness app;
            app.settings().keepShortTaps = false;
            VirtualPad pad(app, kind);
            QVERIFY(pad.setUp());
            app.play({});
            pad.set(Button::Left, true);
            for (const int value : {-19000, -15000, -32000, -12000, -17000}) {
                pad.moveAxis(0, value);
                pad.moveAxis(2, value + 15000);
                app.frames();
            }
            QCOMPARE(app.replay().inputs, std::vector(5, Buttons{Button::Left}));
        }
    }

    void eightButtonsDrivePracticePlayAndTheResult() {
        Harness app;
        VirtualPad pad(app, DPad::Buttons);
        QVERIFY(pad.setUp());
        using enum Button;
        for (const Button button : {Down, Right, Right, Start})
            pad.tap(button);
        QVERIFY(app.playing());
        QCOMPARE(drillOf(app.live().setup()), "pace");
        QCOMPARE(app.state().progress.level, 19);

        app.frames(10);
        pad.chord(Start);
        QCOMPARE(app.live().game().frame(), 0);

        const auto resultListens = [&app] { return !app.services().controls.inGame(); };
        QVERIFY(app.framesUntil(resultListens));
        pad.tap(A);
        QCOMPARE(app.live().game().frame(), 0);
        QVERIFY(app.framesUntil(resultListens));
        pad.tap(B);
        QVERIFY(!app.playing());

        pad.tap(Start);
        app.frames();
        pad.tap(Start);
        app.frames();
        QVERIFY(app.state().paused);
        pad.chord(B);
        QVERIFY(!app.playing());
    }
};

RIGHTWELL_TEST(PadTest)

} // namespace rightwell::testing

#include "pad_test.moc"
