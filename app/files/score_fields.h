#pragma once

#include <QStringList>

/// What a column of a list of scores can hold. A field is named as in our own exports.
namespace rightwell {

/// Those that a player would choose for a column. Any figure or other field of an export is one
/// too.
inline const QStringList mainScoreFields{
    "score",          "start_level",      "end_level", "lines",    "date",
    "date_day_first", "date_month_first", "time",      "end_date", "game",
    "region",         "player",           "note",      "tags",     "tetris_rate",
    "transition",     "duration"};

/// The fields that a heading may stand for, the likeliest first. A heading that leaves it open,
/// such as "Start", has several; the last of those is empty if it may be none of them.
QStringList fieldsHeaded(const QString& heading);
bool isScoreHeading(const QString& heading);
/// Whether a cell looks like a value of a field that `fieldsHeaded` leaves open.
bool suitsField(const QString& cell, const QString& field);

} // namespace rightwell
