#include "platform/refresh_source.h"

#include "platform/steady_time.h"
#include "platform/windows.h"
#include "platform/x11.h"

#include <QDir>
#include <QGuiApplication>
#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace rightwell {
namespace {

std::chrono::nanoseconds nominalPeriodOf(const QWidget& window) {
    return std::chrono::nanoseconds(qRound64(1e9 / std::max(window.screen()->refreshRate(), 1.0)));
}

#ifdef Q_OS_WIN

class WindowsRefreshes : public RefreshSource {
public:
    explicit WindowsRefreshes(const QWidget& window) : m_window(window) {}

    std::optional<Refresh> poll() override {
        const auto timing = windows::composition();
        // With several displays, the compositor's timing may be another's.
        if (!timing || m_window.screen() != QGuiApplication::primaryScreen() ||
            std::chrono::abs(timing->period - nominalPeriodOf(m_window)) > timing->period / 40)
            return std::nullopt;
        return Refresh{timing->sinceRefresh, timing->period, Handover::AtRefresh};
    }
    bool isRealDisplay() const override { return true; }

private:
    const QWidget& m_window;
};

#elif defined(RIGHTWELL_FREEDESKTOP)

bool hasGraphicsCard() {
    // A plain frame buffer, as in most virtual machines, has a card there but no render node.
    static const bool has = !QDir("/dev/dri").entryList({"renderD*"}, QDir::System).isEmpty();
    return has;
}

class X11Refreshes : public RefreshSource {
public:
    explicit X11Refreshes(const QWidget& window)
        : m_window(window), m_notices(std::uint32_t(window.winId())) {}

    std::optional<Refresh> poll() override {
        const auto ago = m_notices.sinceRefresh();
        if (!ago)
            return std::nullopt;
        return Refresh{*ago, nominalPeriodOf(m_window),
                       m_notices.hasCompositor() ? Handover::Early : Handover::Direct};
    }
    bool isRealDisplay() const override { return hasGraphicsCard(); }

private:
    const QWidget& m_window;
    x11::RefreshNotices m_notices;
};

/// A Wayland compositor says when it has taken a picture, and Qt passes that on as the answer to
/// `requestUpdate`.
class WaylandRefreshes : public RefreshSource, public QObject {
public:
    explicit WaylandRefreshes(QWidget& window) : m_window(window) {
        window.windowHandle()->installEventFilter(this);
    }

    // The compositor answers only for a new picture, so every frame has to be one.
    void beforePainting() override { m_window.update(0, 0, 1, 1); }

    std::optional<Refresh> poll() override {
        m_window.windowHandle()->requestUpdate();
        const auto taken = std::exchange(m_taken, std::nullopt);
        if (!taken)
            return std::nullopt;
        return Refresh{steadyTime() - *taken, nominalPeriodOf(m_window), Handover::AtRefresh};
    }
    bool isRealDisplay() const override { return hasGraphicsCard(); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::UpdateRequest)
            return false;
        m_taken = steadyTime();
        return true; // or Qt would repaint the whole window
    }

private:
    QWidget& m_window;
    std::optional<std::chrono::nanoseconds> m_taken;
};

#endif

} // namespace

std::unique_ptr<RefreshSource> RefreshSource::of([[maybe_unused]] QWidget& window) {
#ifdef Q_OS_WIN
    if (QGuiApplication::platformName() == "windows")
        return std::make_unique<WindowsRefreshes>(window);
#elif defined(RIGHTWELL_FREEDESKTOP)
    if (QGuiApplication::platformName() == "xcb")
        return std::make_unique<X11Refreshes>(window);
    if (QGuiApplication::platformName().startsWith("wayland"))
        return std::make_unique<WaylandRefreshes>(window);
#endif
    return nullptr;
}

} // namespace rightwell
