#pragma once

#include "replay/snapshot.h"
#include "statistics/pace_targets.h"

#include <QCoreApplication>

#include <functional>

namespace rightwell {

/// The practice figures beside the well, in the order of their places on the screen.
enum class LiveFigure : std::uint8_t {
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
inline constexpr int liveFigureCount = 15;

enum class Tone : std::uint8_t { Plain, Ahead, Behind };

struct Readout {
    QString label;
    QString value = {};
    Tone tone = Tone::Plain;
    QString note = {}; ///< Small, beside the label.
    bool operator==(const Readout&) const = default;
};

class Readouts {
    Q_DECLARE_TR_FUNCTIONS(Readouts)

public:
    struct About {
        QString name;
        QString explanation;
    };
    static About about(LiveFigure figure);
    /// Its name in the settings file.
    static const char* keyOf(LiveFigure figure);

    /// None where the figure means nothing in this kind of game.
    static std::optional<Readout> of(LiveFigure figure, const Snapshot& now,
                                     const PaceTargets& targets);

private:
    static std::optional<Readout> ofLevels(LiveFigure figure, const Snapshot& now,
                                           const nes::Progress& progress,
                                           const PaceTargets& targets);
    static Readout needed(const Snapshot& now, const nes::Progress& progress,
                          const PaceTargets& targets);
};

} // namespace rightwell
