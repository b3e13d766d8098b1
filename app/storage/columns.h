#pragma once

#include "logbook/logbook.h"

#include <QVariant>

/// How entries and figures map to named values, for SQL, JSON and CSV alike.
namespace rightwell {

/// Visits each stored field of an entry but its drill, which has `forEachDrillColumn`.
template <class AnyEntry, class Visit>
void forEachEntryField(AnyEntry& e, Visit visit) {
    visit("fingerprint", e.fingerprint);
    visit("started_at", e.startedAt);
    visit("ended_at", e.endedAt);
    visit("date_approximate", e.dateApproximate);
    visit("source", e.source);
    visit("outcome", e.outcome);
    visit("mine", e.mine);
    visit("doubtful", e.doubtful);
    visit("flagged", e.flagged);
    visit("qualifier", e.qualifier);
    visit("profile", e.profile);
    visit("note", e.note);
    visit("tags", e.tags);
}

/// A drill is written to these columns, and read back through `drillColumns`.
template <class Visit>
void forEachDrillColumn(const Drill& drill, Visit visit) {
    visit("game", nameOf(drill.rules));
    visit("region", drill.regionName());
    visit("drill", drill.kindName);
    visit("drill_key", drill.key);
    visit("drill_name", drill.name);
    visit("full_game", drill.fullGame);
}

/// SQL that joins those columns into one text, a line each. It is also the key of the drill cache.
inline constexpr auto drillColumns =
    "printf('%d\n%s\n%s\n%s\n%s\n%s', full_game, game, region, drill, drill_key, drill_name)";
void fromVariant(const QVariant& variant, SharedDrill& drill);

template <class T>
QVariant toVariant(const T& value) {
    if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>)
        // Never a null QString, which SQL would take for NULL.
        return value.empty() ? QString("")
                             : QString::fromUtf8(value.data(), qsizetype(value.size()));
    else if constexpr (std::is_same_v<T, Source>)
        return toVariant(sourceNames[std::size_t(value)]);
    else if constexpr (std::is_same_v<T, Cause>)
        return toVariant(causeNames[std::size_t(value)]);
    else if constexpr (std::is_same_v<T, Habit>)
        return toVariant(habitNames[std::size_t(value)]);
    else if constexpr (std::is_same_v<T, Outcome>)
        return toVariant(nameOf(value));
    else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>)
        return value;
    else
        return qlonglong{value};
}

template <class T>
QVariant toVariant(const std::optional<T>& value) {
    return value ? toVariant(*value) : QVariant();
}

/// 0 for a name that is not there, as a later version might store.
inline std::size_t placeAmong(std::span<const std::string_view> names, const QVariant& name) {
    if (name.isNull())
        return 0;
    return std::size_t(std::ranges::find(names, name.toString().toStdString()) - names.begin()) %
           names.size();
}

template <class T>
void fromVariant(const QVariant& variant, T& value) {
    if constexpr (std::is_same_v<T, std::string>)
        value = variant.toString().toStdString();
    else if constexpr (std::is_same_v<T, Source>)
        value = Source(placeAmong(sourceNames, variant));
    else if constexpr (std::is_same_v<T, Cause>)
        value = Cause(placeAmong(causeNames, variant));
    else if constexpr (std::is_same_v<T, Habit>)
        value = Habit(placeAmong(habitNames, variant));
    else if constexpr (std::is_same_v<T, Outcome>)
        value = outcomeNamed(variant.toString().toStdString()).value_or(Outcome::Abandoned);
    else if constexpr (std::is_same_v<T, double>)
        value = variant.toDouble();
    else
        value = T(variant.toLongLong());
}

template <class T>
void fromVariant(const QVariant& variant, std::optional<T>& value) {
    value.reset();
    if (!variant.isNull())
        fromVariant(variant, value.emplace());
}

} // namespace rightwell
