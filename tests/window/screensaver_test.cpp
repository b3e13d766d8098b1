#ifdef RIGHTWELL_FREEDESKTOP

#include "support/suite.h"
#include "window/virtual_display.h"
#include "window/virtual_pad.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>

// Last, because its macros clash with Qt's names.
#include <X11/extensions/scrnsaver.h>
#undef Bool
#undef None
#undef Status

namespace rightwell::testing {

/// A desktop's screensaver service, on a bus of our own.
class FakeDesktop : public QDBusVirtualObject {
public:
    FakeDesktop() {
        const QString address = "unix:path=" + m_folder.filePath("bus");
        m_daemon.start("dbus-daemon",
                       {"--session", "--nofork", "--print-address", "--address", address});
        if (!m_daemon.waitForReadyRead(patience))
            throw std::runtime_error("dbus-daemon did not start");
        QDBusConnection::connectToBus(address, "game");
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        bus.registerVirtualObject("/org/freedesktop/ScreenSaver", this);
        bus.registerService("org.freedesktop.ScreenSaver");
    }
    ~FakeDesktop() override {
        QDBusConnection::disconnectFromBus("game");
        QDBusConnection::disconnectFromBus("desktop");
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const QString call = message.member() + '(' + message.signature() + ") " +
                             message.arguments().value(0).toString();
        QMetaObject::invokeMethod(this, [this, call] { calls << call; });
        return bus.send(message.member() == "Inhibit" ? message.createReply(QVariant(7U))
                                                      : message.createReply());
    }

    QStringList calls;

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
};

class ScreensaverTest : public QObject {
    Q_OBJECT

private slots:
    void theDesktopIsAskedDuringPlayAndForAPadsPresses() {
        FakeDesktop desktop;
        Harness app;
        app.services().screensaver.start(std::chrono::milliseconds(50), "game");
        const QStringList once{"Inhibit(ss) Rightwell", "UnInhibit(u) 7"};
        app.play({});
        app.frames(10);
        QTRY_COMPARE_WITH_TIMEOUT(desktop.calls, once, patience);

        app.tap(Action::Back);
        VirtualPad pad(app, DPad::Hat);
        pad.tap(Button::Left);
        QTRY_COMPARE_WITH_TIMEOUT(desktop.calls, once + once, patience);
    }

    void theXServersScreensaverComesInAMenuButNotInAGame() {
        const VirtualDisplay server({1280, 800});
        const QTemporaryDir folder;
        const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(
            XOpenDisplay(qPrintable(server.name())), XCloseDisplay);
        QVERIFY(display);
        const auto saver = [&display] {
            XScreenSaverInfo info{};
            XScreenSaverQueryInfo(display.get(), XDefaultRootWindow(display.get()), &info);
            return info;
        };
        XSetScreenSaver(display.get(), /*timeout=*/1, 0, DefaultBlanking, DefaultExposures);
        const auto program = server.launch({"--db", folder.filePath("history.db")});
        server.focus(*program);
        QTRY_COMPARE_WITH_TIMEOUT(saver().state, ScreenSaverOn, patience);

        server.xdotool({"key", "Return"});
        const QDir unsaved(folder.filePath("history.db-unsaved"));
        QTRY_VERIFY_WITH_TIMEOUT(!unsaved.entryList({"*.playing"}).isEmpty(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(saver().idle > 2500, patience);
        QCOMPARE(saver().state, ScreenSaverOff);
    }
};

RIGHTWELL_TEST(ScreensaverTest)

} // namespace rightwell::testing

#include "screensaver_test.moc"

#endif
