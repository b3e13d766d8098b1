#pragma once

#include <QPointer>
#include <QWindow>

struct wl_registry;
struct zwp_idle_inhibit_manager_v1;
struct zwp_idle_inhibitor_v1;

namespace rightwell {

/// Asks a Wayland compositor to keep the screen awake while our window can be seen. Anywhere else,
/// and under a compositor that lacks the idle-inhibit protocol, it does nothing.
class IdleInhibitor {
public:
    IdleInhibitor();
    IdleInhibitor(const IdleInhibitor&) = delete;
    IdleInhibitor& operator=(const IdleInhibitor&) = delete;
    ~IdleInhibitor();

    /// Costs nothing if the screen is held already.
    void hold();
    void release();

private:
    wl_registry* m_registry = nullptr;
    zwp_idle_inhibit_manager_v1* m_manager = nullptr;
    zwp_idle_inhibitor_v1* m_inhibitor = nullptr;
    QPointer<QWindow> m_window;
};

} // namespace rightwell
