#include "platform/idle_inhibitor.h"

#ifdef RIGHTWELL_FREEDESKTOP
#include <QGuiApplication>
#include <idle-inhibit-client.h>
// Qt has no public way to a window's Wayland surface.
#include <qpa/qplatformnativeinterface.h>
#endif

namespace rightwell {

#ifdef RIGHTWELL_FREEDESKTOP

IdleInhibitor::IdleInhibitor() {
    if (!QGuiApplication::platformName().startsWith("wayland"))
        return;
    auto* display = static_cast<wl_display*>(
        QGuiApplication::platformNativeInterface()->nativeResourceForIntegration("wl_display"));
    if (!display)
        return;
    static constexpr wl_registry_listener listener{
        [](void* self, wl_registry* registry, std::uint32_t name, const char* kind, std::uint32_t) {
            if (qstrcmp(kind, zwp_idle_inhibit_manager_v1_interface.name) == 0)
                static_cast<IdleInhibitor*>(self)->m_manager =
                    static_cast<zwp_idle_inhibit_manager_v1*>(wl_registry_bind(
                        registry, name, &zwp_idle_inhibit_manager_v1_interface, 1));
        },
        [](void*, wl_registry*, std::uint32_t) {}};
    m_registry = wl_display_get_registry(display);
    wl_registry_add_listener(m_registry, &listener, this); // Qt's event loop brings the answer
}

IdleInhibitor::~IdleInhibitor() {
    release();
    if (m_manager)
        zwp_idle_inhibit_manager_v1_destroy(m_manager);
    if (m_registry)
        wl_registry_destroy(m_registry);
}

void IdleInhibitor::hold() {
    // The window is made anew when the language changes.
    if (!m_manager || (m_window && m_window->isVisible()))
        return;
    release();
    for (QWindow* window : QGuiApplication::topLevelWindows()) {
        if (!window->isExposed() || window->type() != Qt::Window)
            continue;
        if (void* surface = QGuiApplication::platformNativeInterface()->nativeResourceForWindow(
                "surface", window)) {
            m_inhibitor = zwp_idle_inhibit_manager_v1_create_inhibitor(
                m_manager, static_cast<wl_surface*>(surface));
            m_window = window;
            return;
        }
    }
}

void IdleInhibitor::release() {
    if (m_inhibitor)
        zwp_idle_inhibitor_v1_destroy(std::exchange(m_inhibitor, nullptr));
    m_window.clear();
}

#else

IdleInhibitor::IdleInhibitor() = default;
IdleInhibitor::~IdleInhibitor() = default;
void IdleInhibitor::hold() {}
void IdleInhibitor::release() {}

#endif

} // namespace rightwell
