#include "widgets/plot.h"

#include "text/words.h"

#include <QDateTime>

#include <cmath>

namespace rightwell {
namespace {

QString shortNumber(double value, double step) {
    const auto inUnits = [&](double unit) {
        return Words::rounded(value / unit,
                              std::max(0, int(std::ceil(-std::log10(step / unit) - 1e-9))));
    };
    if (std::abs(value) >= 1e6 && step >= 1e4)
        return QCoreApplication::translate("Plot", "%1M", "millions").arg(inUnits(1e6));
    if (value != 0 && step >= 1e3)
        return QCoreApplication::translate("Plot", "%1k", "thousands").arg(inUnits(1e3));
    return inUnits(1);
}

Scale numberScale(double least, double most, Axis::Unit unit, int wanted) {
    const double rough = (most > least ? most - least : std::max(std::abs(most) / 5, 1.0)) / wanted;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = power * (rough <= power       ? 1
                           : rough <= 2 * power ? 2
                           : rough <= 5 * power ? 5
                                                : 10);
    if (unit == Axis::Unit::Count)
        step = std::max(step, 1.0);
    const auto first = std::int64_t(std::floor(least / step + 1e-9));
    const auto last = std::max(std::int64_t(std::ceil(most / step - 1e-9)), first + 1);
    Scale scale{double(first) * step, double(last) * step, {}};
    for (std::int64_t i = first; i <= last; ++i) {
        const double value = double(i) * step;
        scale.ticks.append(
            {value, unit == Axis::Unit::Share ? Words::percent(value) : shortNumber(value, step)});
    }
    return scale;
}

Scale dateScale(double least, double most, int wanted) {
    constexpr double minute = 60'000;
    const double margin = std::max((most - least) / 50, 2 * minute);
    Scale scale{least - margin, most + margin, {}};
    const double minutes = (scale.most - scale.least) / minute / wanted;
    const auto atLeast = [](double rough, std::initializer_list<int> steps) {
        const auto* step =
            std::ranges::find_if(steps, [rough](int candidate) { return candidate >= rough; });
        return step == steps.end() ? 0 : *step;
    };
    const int minuteStep = atLeast(minutes, {1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720});
    const int dayStep = atLeast(minutes / 1440, {1, 2, 7, 14});
    const int monthStep =
        atLeast(minutes / 1440 / 30.4, {1, 2, 3, 6, 12, 24, 60, 120, 1200, 120'000});

    const QLocale locale;
    const QDate firstDay = QDateTime::fromMSecsSinceEpoch(qint64(scale.least)).date();
    for (int i = 0;; ++i) {
        const QDateTime time =
            minuteStep > 0 ? firstDay.startOfDay().addSecs(qint64{60} * minuteStep * i)
            : dayStep > 0  ? firstDay.addDays(dayStep * i).startOfDay()
                           : QDate(firstDay.year(), 1, 1).addMonths(monthStep * i).startOfDay();
        const auto value = double(time.toMSecsSinceEpoch());
        if (value > scale.most || !time.isValid())
            return scale;
        const QString format = minuteStep > 0 || dayStep > 0
                                   ? QCoreApplication::translate("Plot", "d MMM", "date format")
                                   : QCoreApplication::translate("Plot", "MMM yyyy", "date format");
        const bool showsTime = minuteStep > 0 && time.time() != QTime(0, 0);
        if (value < scale.least)
            continue;
        QStringList label;
        if (!showsTime || scale.ticks.isEmpty())
            label << locale.toString(time.date(), format);
        if (showsTime)
            label << locale.toString(time.time(), QLocale::ShortFormat);
        scale.ticks.append({value, label.join(' ')});
    }
}

} // namespace

Scale Scale::covering(double least, double most, Axis::Unit unit, int wanted) {
    wanted = std::max(wanted, 2);
    return unit == Axis::Unit::Date ? dateScale(least, most, wanted)
                                    : numberScale(least, most, unit, wanted);
}

QString valueText(double value, Axis::Unit unit) {
    switch (unit) {
    case Axis::Unit::Date: return Words::dateTime(std::int64_t(value));
    case Axis::Unit::Share: return Words::percent(value);
    case Axis::Unit::Decimal: return Words::rounded(value, 1);
    case Axis::Unit::Count: break;
    }
    return Words::rounded(value);
}

} // namespace rightwell
