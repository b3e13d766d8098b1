#pragma once

#include "logbook/trends.h"

#include <QColor>
#include <QList>

namespace rightwell {

struct Axis {
    enum class Unit : std::uint8_t { Count, Decimal, Share, Game };
    QString title;
    Unit unit = Unit::Count;
    /// The axis reaches at least this far, whatever the points.
    std::optional<double> least = {};
    std::optional<double> most = {};
    /// An axis in the unit `Game` counts games from 0. These are their dates, for its labels.
    QList<std::int64_t> dates = {};
    QList<double> marks = {}; ///< Values that get an upright line.

    /// Games one after another, with their dates on the ticks.
    static Axis ofGames(QList<std::int64_t> dates);
};

struct Series {
    enum class Kind : std::uint8_t { Dots, Line, Steps, Bars, Band };
    QString name;
    Kind kind = Kind::Dots;
    QColor colour;
    Points points;
    Points upper = {};   ///< Of a band.
    double barWidth = 0; ///< Of bars, which begin at their x.
};

/// What a chart shows.
struct Plot {
    QString title;
    Axis x;
    Axis y;
    QList<Series> series;
    QString whenEmpty = {};
};

struct Tick {
    double value = 0;
    QString label;
};

/// An axis fitted to its data.
struct Scale {
    /// About `wanted` round ticks. Numbers end on a tick; games end with the data.
    static Scale covering(double least, double most, const Axis& axis, int wanted);

    double shareOf(double value) const { return (value - least) / (most - least); }

    double least = 0;
    double most = 1;
    QList<Tick> ticks;
};

/// A value in full, for the pointer to show.
QString valueText(double value, const Axis& axis);

} // namespace rightwell
