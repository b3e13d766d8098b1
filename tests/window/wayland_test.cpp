#include "files/files.h"
#include "support/conformance_cases.h"
#include "support/suite.h"
#include "window/harness.h"
#include "window/real_keys.h"

#include <unistd.h>

namespace rightwell::testing {

/// The real program under Weston. Weston's headless back end has no keyboard, so it runs on a
/// virtual X server, which the program is not told of.
class WaylandTest : public QObject {
    Q_OBJECT

    static bool end(QProcess& process) {
        process.terminate();
        return process.waitForFinished(patience) && process.exitCode() == 0;
    }

private slots:
    void aDrillIsPlayedNativelyWithRealKeys() {
        const VirtualDisplay display({1280, 800});
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", folder.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.insert("DISPLAY", display.name());
        QProcess weston;
        weston.setProcessEnvironment(environment);
        weston.start("weston", {"--backend=x11-backend.so", "--use-pixman", "--no-config",
                                "--shell=kiosk-shell.so", "--width=1280", "--height=800",
                                "--socket=wayland-test"});
        const auto endWeston = qScopeGuard([&] { end(weston); });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("wayland-test")), patience);
        const QString screen =
            display.xdotool({"search", "--sync", "--onlyvisible", "--class", "weston"}).trimmed();
        display.xdotool({"windowfocus", "--sync", screen});

        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("WAYLAND_DISPLAY", "wayland-test");
        environment.insert("LSAN_OPTIONS", "detect_leaks=0"); // Qt's Wayland plugin leaks at exit
        const QString history = folder.filePath("history.db");
        QProcess program;
        program.setProcessEnvironment(environment);
        RealKeys::askForLog(program);
        program.start(RIGHTWELL_BIN_DIR "/rightwell",
                      {"--db", history, "--play", "transition", "--level", "0"});
        RealKeys keys(display, program);
        // Frames are logged only once the window is up, and Weston gives a new window the keys.
        QVERIFY(keys.waitForGame() && keys.waitForFrames(60));
        QVERIFY(keys.press("Left", "L") && keys.press("x", "A") && keys.press("x", "A"));
        // Held for long enough to repeat, which on Wayland is the program's own doing.
        QVERIFY(keys.press("Down", "D", 60));
        QVERIFY(end(program));

        const GameRecord game = gamesIn(history).at(0);
        const std::vector<Buttons> inputs = replayFrom(game.file.bytes).inputs;
        QCOMPARE(game.entry.drill->kindName, "transition");
        QCOMPARE(pressesOf(Button::Left, inputs), 1);
        QCOMPARE(pressesOf(Button::A, inputs), 2);
        QCOMPARE(pressesOf(Button::Down, inputs), 1);
        QVERIFY(reproduces(game));
    }

    /// Weston has neither of the two protocols, so this is under sway.
    void playHoldsOffTheScreensaverAndAnOpenedFileRaisesTheWindow() {
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.insert("XDG_RUNTIME_DIR", folder.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.insert("WLR_BACKENDS", "headless");
        environment.insert("WLR_RENDERER", "pixman");
        writeFile(folder.filePath("config"), "xwayland disable\n");
        QProcess sway;
        if (constexpr uid_t nobody = 65'534; geteuid() == 0) { // which sway refuses to be
            QCOMPARE(chown(qPrintable(folder.path()), nobody, nobody), 0);
            sway.setChildProcessModifier([] {
                if (setgid(nobody) != 0 || setuid(nobody) != 0)
                    _exit(1);
            });
        }
        sway.setProcessEnvironment(environment);
        sway.start("sway", {"--config", folder.filePath("config")});
        const auto endSway = qScopeGuard([&] { end(sway); });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("wayland-1")), patience);

        environment.remove("QT_QPA_PLATFORM");
        environment.insert("WAYLAND_DISPLAY", "wayland-1");
        environment.insert("WAYLAND_DEBUG", "client"); // prints all that is said to the compositor
        environment.insert("LSAN_OPTIONS", "detect_leaks=0");
        const QString history = folder.filePath("history.db");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(RIGHTWELL_BIN_DIR "/rightwell", {"--db", history, "--play", "transition"});
        QByteArray said;
        const auto hasSaid = [&](const char* words) {
            return (said += program.readAllStandardError()).contains(words);
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasSaid(".create_inhibitor("), patience);

        environment.insert("XDG_ACTIVATION_TOKEN", "the-launchers-token");
        QProcess second;
        second.setProcessEnvironment(environment);
        second.start(RIGHTWELL_BIN_DIR "/rightwell",
                     {"--db", history, testFile("fixtures/version-1.replay")});
        QTRY_VERIFY_WITH_TIMEOUT(hasSaid(".activate(\"the-launchers-token\""), patience);
        QVERIFY(end(program));
        second.waitForFinished(patience);
    }
};

RIGHTWELL_TEST(WaylandTest)

} // namespace rightwell::testing

#include "wayland_test.moc"
