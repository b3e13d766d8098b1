#pragma once

#include "play/scene.h"

namespace rightwell {

/// Where everything on the game screen goes, in device pixels. A hidden figure has no box.
struct ScreenLayout {
    /// Whether a panel may come to stand at the right, and whether it does now.
    enum class Side : std::uint8_t { Never, Hidden, Shown };

    ScreenLayout() = default;
    ScreenLayout(QSize size, const Scene& scene, Side side);

    int cell = 1;
    QRect well;
    QRect frame;
    QRect lines;
    QRect score;
    QRect next;
    QRect level;
    std::array<QRect, figureCount> figures{};
    std::array<QRect, 2> remarks{};
    QRect caption;
    QRect hints;
    QRect sidePanel;
    bool operator==(const ScreenLayout&) const = default;
};

} // namespace rightwell
