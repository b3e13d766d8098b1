#pragma once

#include "replay/snapshot.h"

#include <QCoreApplication>

#include <functional>

namespace rightwell {

/// The practice figures beside the well, in the order of their places on the screen.
enum class Figure : std::uint8_t {
    Goal,
    TetrisRate,
    Burn,
    BurnCost,
    Drought,
    NextSpeed,
    Runway,
    Projection,
    Chance,
    Das,
    Pace,
    Needed,
    Taps,
    Pad,
    PieceCounts,
};
inline constexpr int figureCount = 15;

enum class Tone : std::uint8_t { Plain, Ahead, Behind };

struct Readout {
    QString label;
    QString value = {};
    Tone tone = Tone::Plain;
    QString note = {}; ///< Small, beside the label.
    bool operator==(const Readout&) const = default;
};

/// What a game is measured against.
struct Yardstick {
    std::optional<int> paceTarget;
    /// In place of a target: the score of the player's best game at each line count.
    std::vector<std::int64_t> bestByLines;
    /// The chance of a maxout from a position; gives nothing if too little is known.
    std::function<std::optional<double>(const nes::Progress&, std::int64_t)> chance;

    /// The score that is exactly on pace.
    std::optional<std::int64_t> onPace(int lines) const;
};

class Readouts {
    Q_DECLARE_TR_FUNCTIONS(Readouts)

public:
    struct About {
        QString name;
        QString explanation;
    };
    static About about(Figure figure);
    /// Its name in the settings file.
    static const char* keyOf(Figure figure);

    /// None where the figure means nothing in this kind of game.
    static std::optional<Readout> of(Figure figure, const Snapshot& now,
                                     const Yardstick& yardstick);

private:
    static std::optional<Readout> ofLevels(Figure figure, const Snapshot& now,
                                           const nes::Progress& progress,
                                           const Yardstick& yardstick);
    static Readout needed(const Snapshot& now, const nes::Progress& progress,
                          const Yardstick& yardstick);
};

} // namespace rightwell
