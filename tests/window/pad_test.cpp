#include "support/suite.h"
#include "window/harness.h"

#include <SDL.h>

namespace rightwell::testing {
namespace {

enum class DPad : std::uint8_t { Axes, Hat, Buttons };

/// An eight-button pad that SDL has no mapping for.
class VirtualPad {
public:
    VirtualPad(Harness& app, DPad kind) : m_app(app), m_kind(kind) {
        app.services().gamepads.start();
        m_joystick =
            SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 4, 8, 1));
        app.services().gamepads.poll();
        QCoreApplication::processEvents();
    }
    ~VirtualPad() {
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickIsVirtual(index))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_joystick);
        m_app.services().gamepads.poll();
    }

    void moveAxis(int axis, int value) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, Sint16(value));
        m_app.services().gamepads.poll();
    }
    void set(Button button, bool down) {
        const int index = int(button);
        constexpr std::array<Uint8, 4> hat{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
        if (button > Button::Right || m_kind == DPad::Buttons)
            SDL_JoystickSetVirtualButton(m_joystick, 7 - index, Uint8(down));
        else if (m_kind == DPad::Hat)
            SDL_JoystickSetVirtualHat(m_joystick, 0, down ? hat[index] : 0);
        else
            moveAxis(1 - index / 2, int(down) * (index % 2 == 0 ? -32767 : 32767));
        m_app.services().gamepads.poll();
    }
    void tap(Button button) {
        set(button, true);
        set(button, false);
    }
    void chord(Button second) {
        set(Button::Select, true);
        tap(second);
        set(Button::Select, false);
    }

    /// Answers "press Left now" and the rest, and says whether each was asked for.
    bool setUp() {
        using enum Button;
        for (const Button button : {Left, Right, Up, Down, A, B, Select, Start}) {
            if (!m_app.shows("Press " + nameOf(Action(button)) + " now"))
                return false;
            tap(button);
        }
        const bool offersATry = m_app.shows("Try the buttons");
        chord(Start);
        return offersATry;
    }

private:
    Harness& m_app;
    DPad m_kind;
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace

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
