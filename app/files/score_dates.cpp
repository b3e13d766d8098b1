#include "files/score_dates.h"

#include "setup/message.h"
#include "setup/text.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace rightwell {
namespace {

/// What one date's text can mean.
struct Reading {
    QDate dayFirst;
    QDate monthFirst; ///< The same, unless the spelling leaves the order open.
    QTime time = {};
    std::optional<int> secondsFromUtc = {};
};

/// From 1; 0 for a word that is no month's name, or the start of one.
int monthNamed(const QString& word) {
    for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::Spanish}) {
        for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
            if (QLocale(language).monthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return 0;
}

QDate dateOf(int year, int month, int day) {
    const QDate date(year < 100 ? year + (year < 70 ? 2000 : 1900) : year, month, day);
    return date.year() >= 1971 && date.year() <= 9998 ? date : QDate();
}

Reading dayIn(const QString& text) {
    static const QRegularExpression parts(R"([0-9]+|\p{L}+)");
    QList<int> numbers;
    int month = 0;
    for (const QRegularExpressionMatch& part : parts.globalMatch(text)) {
        if (part.captured().front().isDigit())
            numbers << (part.capturedLength() > 8 ? 0 : part.captured().toInt());
        else if (const int named = monthNamed(part.captured()); named > 0)
            month = named; // a weekday comes before the month, and "mar" is one in Spanish
    }
    const auto only = [](QDate date) { return Reading{date, date}; };
    constexpr int mostDays = 31;
    const int first = numbers.value(0);
    if (numbers.size() == 2 && month > 0)
        return only(first > mostDays ? dateOf(first, month, numbers[1])
                                     : dateOf(numbers[1], month, first));
    if (numbers.size() == 1 && first > 19'000'000)
        return only(dateOf(first / 10'000, first / 100 % 100, first % 100));
    if (numbers.size() == 1 && first > 30'000 && first < 100'000) // a spreadsheet's count of days
        return only(QDate(1899, 12, 30).addDays(first));
    if (numbers.size() != 3)
        return {};
    if (first > mostDays)
        return only(dateOf(first, numbers[1], numbers[2]));
    const Reading either{dateOf(numbers[2], numbers[1], first),
                         dateOf(numbers[2], first, numbers[1])};
    // Whoever writes full stops puts the day first.
    return text.contains('.') && either.dayFirst.isValid() ? only(either.dayFirst) : either;
}

Reading readingOf(const QString& text) {
    static const QRegularExpression clock(
        R"(([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,]([0-9]{1,3})[0-9]*)?)?\s*(?:([ap])\.?\s?m\b\.?)?\s*(z|utc|gmt)?(?:([+-])([0-9]{2}):?([0-9]{2})?)?)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 80;
    if (text.size() > longest)
        return {};
    const QRegularExpressionMatch time = clock.match(text);
    if (!time.hasMatch())
        return dayIn(text);
    Reading reading =
        dayIn(QString(text).replace(time.capturedStart(), time.capturedLength(), ' '));
    const auto part = [&time](int number) { return time.captured(number).toInt(); };
    const QString half = time.captured(5).toLower();
    reading.time = QTime(half.isEmpty() ? part(1) : part(1) % 12 + (half == "p" ? 12 : 0), part(2),
                         part(3), time.captured(4).leftJustified(3, '0').toInt());
    if (time.capturedLength(6) + time.capturedLength(7) > 0)
        reading.secondsFromUtc = (time.captured(7) == "-" ? -60 : 60) * (60 * part(8) + part(9));
    return reading.time.isValid() ? reading : Reading{};
}

BadInput refusal(const char* cause, const ScoreRow& row) {
    return BadInput({cause, {text::excerpt(row.cell("datetime").toStdString())}}, {}, row.line);
}

ScoreDate momentOf(QDate day, const Reading& reading, bool inUtc) {
    const bool hasTime = reading.time.isValid();
    const QTime time = hasTime ? reading.time : QTime(12, 0);
    if (reading.secondsFromUtc || (inUtc && hasTime))
        return {QDateTime(day, time, Qt::UTC)
                    .addSecs(-reading.secondsFromUtc.value_or(0))
                    .toMSecsSinceEpoch(),
                true};
    // The hour that summer time skips has no local time.
    const QDateTime local(day, time);
    return {(local.isValid() ? local : day.startOfDay()).toMSecsSinceEpoch(), hasTime};
}

} // namespace

std::vector<std::optional<ScoreDate>> datesOf(const std::vector<ScoreRow>& rows, bool inUtc) {
    std::vector<Reading> readings;
    bool canBeDayFirst = true;
    bool canBeMonthFirst = true;
    const ScoreRow* firstInDoubt = nullptr;
    for (const ScoreRow& row : rows) {
        const Reading& reading = readings.emplace_back(readingOf(row.cell("datetime")));
        if (row.cell("datetime").isEmpty())
            continue;
        if (!reading.dayFirst.isValid() && !reading.monthFirst.isValid())
            throw refusal(TRANSLATABLE("Rules", "\"%1\" is no date, such as 2026-01-31"), row);
        canBeDayFirst = canBeDayFirst && reading.dayFirst.isValid();
        canBeMonthFirst = canBeMonthFirst && reading.monthFirst.isValid();
        if (!canBeDayFirst && !canBeMonthFirst)
            throw refusal(
                TRANSLATABLE("Rules",
                             "\"%1\" has its day and month in another order than a date above it"),
                row);
        if (!firstInDoubt && reading.dayFirst != reading.monthFirst)
            firstInDoubt = &row;
    }
    if (firstInDoubt && canBeDayFirst && canBeMonthFirst)
        throw refusal(
            TRANSLATABLE("Rules",
                         "the day and the month cannot be told apart in \"%1\", or in any other "
                         "date here. Write the dates as year-month-day, such as 2026-01-31"),
            *firstInDoubt);

    std::vector<std::optional<ScoreDate>> dates;
    for (const Reading& reading : readings) {
        const QDate day = canBeDayFirst ? reading.dayFirst : reading.monthFirst;
        dates.push_back(day.isValid() ? std::optional(momentOf(day, reading, inUtc))
                                      : std::nullopt);
    }
    return dates;
}

} // namespace rightwell
