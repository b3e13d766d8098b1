#include "platform/screensaver.h"

#include "platform/windows.h"
#include "platform/x11.h"

#include <QCoreApplication>

#ifdef RIGHTWELL_FREEDESKTOP
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace rightwell {

Screensaver::Screensaver() {
    m_hold.setSingleShot(true);
    connect(&m_hold, &QTimer::timeout, this, [this] {
        x11::suspendScreensaver(false);
        if (m_wayland)
            m_wayland->release();
        tellDesktop();
    });
}

void Screensaver::start(std::chrono::milliseconds holdsFor, const QString& connection) {
    m_hold.setInterval(holdsFor);
    m_connection = connection;
    m_wayland.emplace();
#ifdef RIGHTWELL_FREEDESKTOP
    // Connect now, since connecting would hold up a game's first frame.
    if (connection.isEmpty())
        m_connection = QDBusConnection::sessionBus().name();
#endif
}

void Screensaver::holdOff() {
    if (!m_connection || !m_wayland)
        return;
    m_wayland->hold();
    const bool held = m_hold.isActive();
    m_hold.start();
    if (held)
        return;
    x11::suspendScreensaver(true);
    tellDesktop();
}

void Screensaver::tellDesktop() {
#ifdef Q_OS_WIN
    windows::keepDisplayOn(m_hold.isActive());
#elif defined(RIGHTWELL_FREEDESKTOP)
    if (m_awaitsCookie || m_hold.isActive() == m_cookie.has_value())
        return;
    const auto call = [this](const QString& method, const QVariantList& arguments) {
        QDBusMessage message = QDBusMessage::createMethodCall(
            "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
            "org.freedesktop.ScreenSaver", method);
        message.setArguments(arguments);
        return QDBusConnection(*m_connection).asyncCall(message);
    };
    if (m_cookie) {
        call("UnInhibit", {*std::exchange(m_cookie, std::nullopt)});
        return;
    }
    const QDBusPendingCall request =
        call("Inhibit", {"Rightwell", QCoreApplication::translate("Screensaver", "Playing")});
    m_awaitsCookie = true;
    connect(new QDBusPendingCallWatcher(request, this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* watcher) {
                watcher->deleteLater();
                m_awaitsCookie = false;
                const QDBusPendingReply<quint32> reply = *watcher;
                if (reply.isError())
                    return; // not every desktop has the service
                m_cookie = reply.value();
                tellDesktop(); // the hold may have run out meanwhile
            });
#endif
}

} // namespace rightwell
