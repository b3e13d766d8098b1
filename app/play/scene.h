#pragma once

#include "play/readouts.h"
#include "settings/settings.h"

namespace rightwell {

/// Words over the well, such as a pause.
struct Notice {
    QString title;
    QString text = {};
    bool operator==(const Notice&) const = default;
};

/// Everything on the game screen, ready to be drawn and cheap to compare with the frame before.
struct Scene {
    View view;
    nes::LevelColours colours{};
    BlockStyle blockStyle = BlockStyle::Classic;
    Readout lines;
    Readout score;
    Readout next;
    Readout level;
    std::array<std::optional<Readout>, figureCount> figures;
    std::array<std::optional<Readout>, 2> remarks; ///< The trainers' own figures.
    std::optional<Notice> notice;
    QString caption;
    QString hints;
};

nes::LevelColours coloursFor(const Settings& settings, nes::Region region, int level);
Scene sceneOf(const Snapshot& now, const Yardstick& yardstick, const Settings& settings);

} // namespace rightwell
