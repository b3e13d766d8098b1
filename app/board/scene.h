#pragma once

#include "board/blocks.h"
#include "board/readouts.h"
#include "settings/settings.h"

namespace rightwell {

/// A message such as "PAUSED". It stands beside the well, or over it in a match.
struct Notice {
    QString title;
    QString text = {};
    bool inCorner = false; ///< Just the title, where it hides neither the stack nor the piece.
    bool operator==(const Notice&) const = default;
};

/// One player's half of a match.
struct SeatScene {
    View view;
    Look look;
    Readout heading; ///< The player's name over the score, or over the lines still to clear.
    Readout next;
    Readout progress;
    int wins = 0;
    std::optional<Notice> notice;
    bool operator==(const SeatScene&) const = default;
};

struct MatchScene {
    std::array<SeatScene, 2> seats;
    int winsNeeded = 0;
    Readout lead;
};

/// Everything on the game screen, ready to be drawn and cheap to compare with the frame before.
struct Scene {
    View view;
    Look look;
    Readout lines;
    Readout score;
    Readout next;
    Readout level;
    std::array<std::optional<Readout>, liveFigureCount> figures;
    std::array<std::optional<Readout>, 2> remarks; ///< The trainers' own figures.
    std::optional<Notice> notice;
    std::optional<MatchScene> match; ///< In place of all the above.
    QString caption;
    QString hints;
};

/// `focus` has the figures of the Focus layout.
Scene sceneOf(const Snapshot& now, const PaceTargets& targets, const Settings& settings,
              LiveFigures focus = Readouts::focusOf({}));

} // namespace rightwell
