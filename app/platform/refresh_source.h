#pragma once

#include <chrono>
#include <memory>
#include <optional>

class QWidget;

namespace rightwell {

/// Asks the system when the display that a window is on was last refreshed. It never waits.
class RefreshSource {
public:
    /// When a picture has to be ready, if it is to be shown whole and as soon as can be.
    enum class Handover : std::uint8_t {
        /// Painting goes straight to the screen, so it must fall between two scans of the well.
        Direct,
        /// A compositor takes the picture at the time of the refresh.
        AtRefresh,
        /// A compositor takes it at an unknown time, up to half a period before the refresh.
        Early,
    };
    struct Refresh {
        std::chrono::nanoseconds ago;
        std::chrono::nanoseconds nominalPeriod; ///< As the system states it, perhaps rounded.
        Handover handover;
    };

    /// Null where the system does not tell.
    static std::unique_ptr<RefreshSource> of(QWidget& window);

    virtual ~RefreshSource() = default;

    /// Called just before a frame is painted.
    virtual void beforePainting() {}
    /// Called just after a frame is painted. None if the system has reported no new refresh.
    virtual std::optional<Refresh> poll() = 0;
    /// Without a graphics card the refreshes are only a timer's, and not worth following.
    virtual bool isRealDisplay() const = 0;
};

} // namespace rightwell
