#pragma once

#include "platform/idle_inhibitor.h"

#include <QTimer>

#include <optional>

namespace rightwell {

/// Keeps the screen awake during play, since the desktop does not count a pad as activity. On Linux
/// it asks the X server or the Wayland compositor, and the desktop's `org.freedesktop.ScreenSaver`,
/// and never waits for an answer. Every system forgets the request when the program ends.
class Screensaver : public QObject {
public:
    Screensaver();

    /// Until this is called, nothing is asked of the desktop. Tests name a D-Bus connection of
    /// their own, to stand in for the session bus.
    void start(std::chrono::milliseconds holdsFor = std::chrono::seconds(30),
               const QString& connection = {});
    /// Keeps the screensaver away for a while from now.
    void holdOff();

private:
    /// Brings the desktop into line with whether the screensaver is being held off.
    void tellDesktop();

    QTimer m_hold;
    std::optional<IdleInhibitor> m_wayland;
    std::optional<QString> m_connection;
    std::optional<quint32> m_cookie; ///< The desktop's name for our request.
    bool m_awaitsCookie = false;
};

} // namespace rightwell
