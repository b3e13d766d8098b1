#include "files/score_dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace rightwell {
namespace {

constexpr std::int64_t oneHour = 3'600'000;

/// The English abbreviation of the month whose name is or begins with `word`; otherwise empty.
QString monthNamed(const QString& word) {
    for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::Spanish}) {
        for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
            if (QLocale(language).monthName(month).startsWith(word, Qt::CaseInsensitive))
                return QLocale::c().monthName(month, QLocale::ShortFormat);
        }
    }
    return {};
}

/// The numbers, and then the month's name if it has one, with single spaces between them.
QString bareDate(const QString& text) {
    static const QRegularExpression parts(R"([0-9]+|\p{L}+)");
    QStringList numbers;
    QString month;
    for (const QRegularExpressionMatch& part : parts.globalMatch(text)) {
        if (part.captured().front().isDigit())
            numbers << part.captured();
        else if (const QString named = monthNamed(part.captured()); !named.isEmpty())
            month = ' ' + named; // the last wins: "mar" is also Tuesday in Spanish
    }
    return numbers.join(' ') + (numbers.size() == 2 ? month : QString());
}

QDate dateIn(const QString& text, std::initializer_list<QStringView> formats) {
    for (const QStringView format : formats) {
        QDate date = QDate::fromString(text, format);
        if (date.isValid() && !format.contains(u"yyyy") && date.year() < 1970)
            date = date.addYears(100); // Qt takes two digits for a year of the 1900s
        if (date.year() > 1970 && date.year() < 9999)
            return date;
    }
    return {};
}

DateReading dayIn(const QString& text) {
    const QString bare = bareDate(text.normalized(QString::NormalizationForm_KC));
    QDate date =
        dateIn(bare, {u"yyyy M d", u"yyyyMMdd", u"d yyyy MMM", u"yyyy d MMM", u"d yy MMM"});
    if (const int days = bare.toInt(); bare.size() == 5 && days > 30'000) // as a spreadsheet counts
        date = QDate(1899, 12, 30).addDays(days);
    if (date.isValid())
        return {date, date};
    return {dateIn(bare, {u"d M yyyy", u"d M yy"}), dateIn(bare, {u"M d yyyy", u"M d yy"}),
            text.contains('.')};
}

QRegularExpressionMatch clockIn(const QString& text) {
    static const QRegularExpression clock(
        R"(T?([0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:[.,][0-9]+)?)?)\s*(?:([ap])\.?\s?m\b\.?)?\s*(z|utc|gmt)?([+-][0-9]{2}:?(?:[0-9]{2})?)?)",
        QRegularExpression::CaseInsensitiveOption);
    return clock.match(text);
}

QTime timeOf(const QRegularExpressionMatch& clock) {
    const QString digits = clock.captured(1);
    const QTime time =
        QTime::fromString(digits.indexOf(':') == 1 ? '0' + digits : digits, Qt::ISODateWithMs);
    if (!time.isValid() || clock.capturedLength(2) == 0)
        return time;
    const int afternoon = clock.captured(2).toLower() == "p" ? 12 : 0;
    return {time.hour() % 12 + afternoon, time.minute(), time.second(), time.msec()};
}

} // namespace

DateReading DateReader::read(const QString& text) {
    constexpr qsizetype longest = 80;
    if (text.size() > longest)
        return {};
    const QRegularExpressionMatch clock =
        text.contains(':') ? clockIn(text) : QRegularExpressionMatch();
    const QString day =
        clock.hasMatch()
            ? QString(text).replace(clock.capturedStart(), clock.capturedLength(), ' ').trimmed()
            : text;
    DateReading reading;
    if (const QDate iso = day.size() == 10 ? QDate::fromString(day, Qt::ISODate) : QDate();
        iso.year() > 1970 && iso.year() < 9999) {
        reading = {iso, iso};
    } else if (!day.isEmpty()) {
        const auto known = m_days.constFind(day);
        reading = known != m_days.cend() ? *known : *m_days.insert(day, dayIn(day));
    }
    if (!clock.hasMatch())
        return reading;
    reading.time = timeOf(clock);
    if (clock.capturedLength(4) > 0)
        reading.secondsFromUtc =
            QDateTime::fromString("2000-01-01T00:00" + clock.captured(4), Qt::ISODate)
                .offsetFromUtc();
    else if (clock.capturedLength(3) > 0)
        reading.secondsFromUtc = 0;
    return reading.time.isValid() ? reading : DateReading{};
}

QTime DateReader::timeIn(const QString& text) {
    return timeOf(clockIn(text));
}

QTime DateReader::timeOfDay(const QString& text) {
    const QRegularExpressionMatch clock = clockIn(text);
    return clock.capturedLength() == text.size() ? timeOf(clock) : QTime();
}

std::int64_t DateReader::momentOf(QDate day, QTime time, std::optional<int> secondsFromUtc) {
    if (!time.isValid())
        time = QTime(12, 0);
    const std::int64_t hour = QDate(1970, 1, 1).daysTo(day) * 24 + time.hour();
    const std::int64_t sinceTheHour = time.msecsSinceStartOfDay() % oneHour;
    if (secondsFromUtc)
        return hour * oneHour + sinceTheHour - *secondsFromUtc * std::int64_t{1000};
    auto known = m_localHours.constFind(hour);
    if (known == m_localHours.cend()) {
        // The hour that summer time skips has no local time.
        const QDateTime local(day, QTime(time.hour(), 0));
        known = m_localHours.insert(
            hour, (local.isValid() ? local : day.startOfDay()).toMSecsSinceEpoch());
    }
    return *known + sinceTheHour;
}

} // namespace rightwell
