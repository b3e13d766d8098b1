#pragma once

#include "games/identity.h"
#include "replay/snapshot.h"
#include "statistics/pace_targets.h"

#include <QCoreApplication>

#include <bitset>
#include <functional>

namespace rightwell {

/// The practice figures beside the well, each with a row in the table in readouts.cpp.
/// Those of one column are stacked in this order.
enum class LiveFigure : std::uint8_t {
    Goal,
    TetrisRate,
    Drought,
    TransitionRunway,
    Runway,
    Projection,
    BurnCost,
    NextSpeed,
    Burn,
    Chance,
    Das,
    Pace,
    Needed,
    Maxout,
    Taps,
    Pad,
    PieceCounts, ///< Stays last, for the count.
};
inline constexpr int liveFigureCount = int(LiveFigure::PieceCounts) + 1;

using LiveFigures = std::bitset<liveFigureCount>;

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
    /// Whether it has to be hidden while the score is.
    static bool givesScoreAway(LiveFigure figure);
    /// The figures that matter most in a drill, which the Focus layout shows.
    static LiveFigures focusOf(const Drill& drill);

    struct Box {
        /// Left and Right are the columns beside the well; FarLeft and UnderScore hold one figure
        /// each. Left's overflow goes in the narrower far left column, so `LiveFigure` lists the
        /// narrow figures last.
        enum class Place : std::uint8_t { Left, Right, FarLeft, UnderScore };
        Place place = Place::Left;
        double height = 1.92; ///< In cells.
    };
    static Box boxOf(LiveFigure figure);

    /// None where the figure means nothing in this kind of game.
    static std::optional<Readout> of(LiveFigure figure, const Snapshot& now,
                                     const PaceTargets& targets);
};

} // namespace rightwell
