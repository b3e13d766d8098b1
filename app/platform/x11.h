#pragma once

#include <chrono>
#include <optional>

struct xcb_connection_t;

/// The few calls that go to Xlib, whose macros clash with Qt's names. Without an X server, and on
/// other systems, the functions do nothing.
namespace rightwell::x11 {

/// Asks the server to repeat a held key as presses alone, and says whether it will.
bool repeatKeysWithoutReleases();
void suspendScreensaver(bool suspend);

/// Hears of a window's refreshes from the Present extension, on a connection of its own.
class RefreshNotices {
public:
    explicit RefreshNotices(std::uint32_t window) : m_window(window) {}
    RefreshNotices(const RefreshNotices&) = delete;
    RefreshNotices& operator=(const RefreshNotices&) = delete;
    ~RefreshNotices();

    /// The time since the refresh that the last call asked for, if it has come. Asks for the next.
    std::optional<std::chrono::nanoseconds> sinceRefresh();
    bool hasCompositor() const { return m_hasCompositor; }

private:
    void connect();

    std::uint32_t m_window;
    xcb_connection_t* m_connection = nullptr;
    int m_screen = 0;
    std::chrono::steady_clock::time_point m_lastAsked;
    bool m_hasPresent = false;
    bool m_hasCompositor = false;
    bool m_waiting = false;
};

} // namespace rightwell::x11
