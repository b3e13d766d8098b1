#include "text/report.h"

#include "games/rival.h"
#include "text/words.h"

namespace rightwell {
namespace {

QString formatted(std::optional<double> value, ReportStyle::Format format, const Figures& f) {
    using enum ReportStyle::Format;
    switch (format) {
    case Whole: break;
    case OneDecimal: return Words::rounded(value, 1);
    case TwoDecimals: return Words::rounded(value, 2);
    case Percent: return Words::percent(value);
    case ClearsOfEachSize:
        return QString("%1, %2, %3, %4")
            .arg(f.singles)
            .arg(f.doubles)
            .arg(f.triples)
            .arg(f.tetrises);
    case WithBurnCost:
        return Report::tr("%1, costing %2").arg(Words::rounded(value), Words::number(f.burnCost));
    case WithLongestDrought:
        return Report::tr("%1, longest wait %2").arg(f.droughts).arg(f.maxDrought);
    }
    return Words::rounded(value);
}

/// The lines of one row of the table of figures, in a narrow report.
QList<Report::Line> narrowLines(std::optional<double> value, const ReportStyle& style,
                                const Figures& f) {
    using enum ReportStyle::Format;
    const QString label = Report::tr(style.label);
    switch (style.format) {
    case ClearsOfEachSize:
        return {{Report::tr("Singles"), Words::number(f.singles)},
                {Report::tr("Doubles"), Words::number(f.doubles)},
                {Report::tr("Triples"), Words::number(f.triples)},
                {Report::tr("Tetrises"), Words::number(f.tetrises)}};
    case WithBurnCost:
        return {{label, Words::rounded(value)},
                {Report::tr("Cost of burns"), Words::number(f.burnCost)}};
    case WithLongestDrought:
        return {{label, Words::rounded(value)},
                {Report::tr("Longest wait"), Words::number(f.maxDrought)}};
    default: return {{label, formatted(value, style.format, f)}};
    }
}

/// The lines for the rows of the table of figures that have a label.
QList<Report::Line> labelledFigures(const Entry& entry, const Figures& figures,
                                    Report::Width width) {
    const bool measuresHands = traitsOf(entry.drill->rules).measuresHands;
    QList<Report::Line> lines;
    forEachStyledFigure(figures, [&](const char*, const auto& value, const ReportStyle& style) {
        if (!style.label || (style.shown == ReportStyle::Shown::NesOnly && !measuresHands))
            return;
        if (width == Report::Width::Narrow)
            lines += narrowLines(value, style, figures);
        else
            lines.append({Report::tr(style.label), formatted(value, style.format, figures)});
    });
    return lines;
}

} // namespace

QList<Report::Line> Report::splits(const Figures& figures) {
    QList<Line> lines;
    const auto add = [&lines](const QString& label, const Milestone& milestone) {
        if (milestone.score)
            //: A score, and the line count at which it stood.
            lines.append(
                {label, tr("%1 at %2")
                            .arg(Words::number(milestone.score), Words::number(milestone.lines))});
    };
    add(tr("Transition"), figures.transition);
    if (figures.level19 != figures.transition)
        add(tr("Level 19"), figures.level19);
    if (figures.level20 != figures.transition)
        add(tr("Level 20"), figures.level20);
    if (figures.postTransition)
        lines.append({tr("Post-transition"), Words::number(figures.postTransition)});
    if (figures.level29 != figures.transition)
        add(tr("Level 29"), figures.level29);
    if (figures.level39 != figures.transition)
        add(tr("Level 39"), figures.level39);
    if (figures.killScreenLines > 0)
        lines.append(
            {tr("Killscreen"), tr("%1 in %n line(s)", nullptr, figures.killScreenLines.value_or(0))
                                   .arg(Words::number(figures.killScreenScore))});
    if (figures.maxoutLine)
        lines.append({tr("Maxout line"), Words::rounded(figures.maxoutLine, 2)});
    return lines;
}

QList<Report::Line> Report::everything(const Entry& entry, const Figures& f, Width width) {
    const auto fromTo = [](std::int64_t from, std::int64_t to, bool sayFrom) {
        return sayFrom ? tr("%1 (from %2)").arg(Words::number(to), Words::number(from))
                       : Words::number(to);
    };
    QList<Line> lines{
        {tr("Drill"), Words::drill(entry)},
        {tr("Outcome"), Words::of(entry.outcome)},
        {tr("Score"), fromTo(f.startScore, f.score, f.startScore > 0)},
        {tr("Lines"), fromTo(f.startLines, f.lines, f.startLines > 0)},
        {tr("Level"), fromTo(f.startLevel, f.endLevel, f.startLevel != f.endLevel)},
        {tr("Duration"), entry.drill->type->measure == Measure::RaceTime
                             ? Words::raceTime(f.duration)
                             : Words::duration(f.duration)},
    };
    if (f.roundsWon && entry.drill->type->isRace) {
        lines.insert(
            3, {tr("The ghost's score"), Words::number(entry.drill->setup.get(keys::ghostScore))});
    } else if (f.roundsWon) {
        lines.insert(2, {tr("Rounds"), Words::rounds(f.roundsWon, f.roundsLost)});
        lines.insert(3, {tr("Player 1's last round"), {}});
        lines.move(lines.size() - 1, 3);
    }
    if (f.power)
        lines.append({tr("Power of this game"), Words::number(f.power)});
    if (f.dropPoints)
        lines.append({tr("Soft-drop points"), Words::number(f.dropPoints)});
    if (f.survived)
        lines.append({tr("Survived"), *f.survived ? tr("yes") : tr("no")});
    if (f.bonus)
        lines.append({tr("Bonus"), Words::number(f.bonus)});
    lines += splits(f);
    lines += labelledFigures(entry, f, width);
    if (entry.flagged)
        lines.append({tr("Flagged"), tr("the buttons do not give the stored score")});
    if (entry.doubtful)
        lines.append({tr("Doubtful"), tr("kept out of bests")});
    return lines;
}

} // namespace rightwell
