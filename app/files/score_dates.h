#pragma once

#include <QDate>
#include <QHash>

#include <optional>

namespace rightwell {

/// What one date's text can mean.
struct DateReading {
    QDate dayFirst;
    QDate monthFirst;      ///< The same, unless the spelling leaves the order open.
    bool hasStops = false; ///< Written with full stops, which mostly means day first.
    QTime time = {};
    std::optional<int> secondsFromUtc = {};

    bool isDate() const { return dayFirst.isValid() || monthFirst.isValid(); }
};

/// Reads the dates of a list. Qt is slow at it, so what has been read is remembered.
class DateReader {
public:
    DateReading read(const QString& text);
    static QTime timeIn(const QString& text);
    /// The same for a cell that holds nothing else.
    static QTime timeOfDay(const QString& text);
    /// In UTC milliseconds. A time with no zone is local, and a day with no time is its noon.
    std::int64_t momentOf(QDate day, QTime time, std::optional<int> secondsFromUtc);

private:
    QHash<QString, DateReading> m_days;
    QHash<std::int64_t, std::int64_t> m_localHours;
};

} // namespace rightwell
