#include "platform/x11.h"

#ifdef RIGHTWELL_FREEDESKTOP

#include <xcb/present.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

namespace rightwell::x11 {
namespace {

template <class Reply>
auto owned(Reply* reply) {
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

xcb_atom_t atomNamed(xcb_connection_t* connection, const std::string& name) {
    const auto reply = owned(xcb_intern_atom_reply(
        connection, xcb_intern_atom(connection, 0, name.size(), name.c_str()), nullptr));
    return reply ? reply->atom : xcb_atom_t{XCB_NONE};
}

/// A compositor makes itself known by owning this selection.
bool isComposited(xcb_connection_t* connection, int screen) {
    const xcb_atom_t atom = atomNamed(connection, "_NET_WM_CM_S" + std::to_string(screen));
    const auto selection = owned(xcb_get_selection_owner_reply(
        connection, xcb_get_selection_owner(connection, atom), nullptr));
    return selection && selection->owner != XCB_NONE;
}

/// Some compositors stand aside for a full-screen window, which would then tear in one fixed place.
void askToStayComposited(xcb_connection_t* connection, xcb_window_t window) {
    constexpr std::uint32_t never = 2;
    xcb_change_property(connection, XCB_PROP_MODE_REPLACE, window,
                        atomNamed(connection, "_NET_WM_BYPASS_COMPOSITOR"), XCB_ATOM_CARDINAL, 32,
                        1, &never);
}

bool hasExtension(xcb_connection_t* connection, const std::string& name) {
    const auto reply = owned(xcb_query_extension_reply(
        connection, xcb_query_extension(connection, name.size(), name.c_str()), nullptr));
    return reply && reply->present != 0;
}

} // namespace

RefreshNotices::~RefreshNotices() {
    xcb_disconnect(m_connection);
}

void RefreshNotices::connect() {
    m_connection = xcb_connect(nullptr, &m_screen);
    // Under NVIDIA's own driver the notices may come from a timer, and not from the display.
    m_hasPresent = hasExtension(m_connection, "Present") && !hasExtension(m_connection, "NV-GLX");
    if (!m_hasPresent)
        return;
    askToStayComposited(m_connection, m_window);
    xcb_present_select_input(m_connection, xcb_generate_id(m_connection), m_window,
                             XCB_PRESENT_EVENT_MASK_COMPLETE_NOTIFY);
}

std::optional<std::chrono::nanoseconds> RefreshNotices::sinceRefresh() {
    using namespace std::chrono;
    if (!m_connection)
        connect();
    if (!m_hasPresent)
        return std::nullopt;
    // A compositor can be switched on or off between games.
    if (const auto now = steady_clock::now(); now - std::exchange(m_lastAsked, now) > seconds(1))
        m_hasCompositor = isComposited(m_connection, m_screen);
    std::optional<nanoseconds> since;
    while (const auto event = owned(xcb_poll_for_event(m_connection))) {
        m_waiting = false;
        if (event->response_type != XCB_GE_GENERIC)
            continue;
        const auto* notice = reinterpret_cast<xcb_present_complete_notify_event_t*>(event.get());
        // The server goes by the same clock, unless it is on another machine.
        const nanoseconds ago =
            steady_clock::now().time_since_epoch() - microseconds(std::int64_t(notice->ust));
        if (abs(ago) < seconds(1))
            since = ago;
    }
    if (!m_waiting) {
        xcb_present_notify_msc(m_connection, m_window, 0, 0, /*divisor=*/1, 0);
        xcb_flush(m_connection);
        m_waiting = true;
    }
    return since;
}

} // namespace rightwell::x11

#endif
