#pragma once

#include <QStringList>

/// What a column of a list of scores can hold. A field is named as in our own exports.
namespace rightwell {

/// The fields that a player is offered for a column. Any figure or other column of our exports is a
/// valid field too.
inline const QStringList mainScoreFields{
    "score",          "start_level",      "end_level", "lines",    "date",
    "date_day_first", "date_month_first", "time",      "end_date", "game",
    "region",         "player",           "note",      "tags",     "tetris_rate",
    "transition",     "duration"};

/// The fields that a heading may stand for, the likeliest first. An ambiguous heading, such as
/// "Start", has several. An empty last entry means that it may be none of them.
QStringList fieldsHeaded(const QString& heading);
bool isScoreHeading(const QString& heading);
/// Whether a cell looks like a value of a field that `fieldsHeaded` leaves open.
bool suitsField(const QString& cell, const QString& field);

} // namespace rightwell
