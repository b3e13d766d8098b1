#pragma once

#include "text/report.h"
#include "widgets/theme.h"

namespace rightwell {

/// Labelled figures as rich text: labels at the left, values at the right.
inline QString tableOf(const QList<Report::Line>& lines) {
    QString html = "<table width='100%' cellspacing='0' cellpadding='1'>";
    const auto cell = [](const QString& value) -> QString {
        return "<td align='right'>" + value.toHtmlEscaped() + "</td>";
    };
    for (const Report::Line& line : lines) {
        html += "<tr><td style='color:" + theme::dim.name() + "'>" + line.label.toHtmlEscaped() +
                "</td>" + cell(line.value) + (line.other.isEmpty() ? "" : cell(' ' + line.other)) +
                "</tr>";
    }
    return html + "</table>";
}

/// The same with each value under its label. `size` is one of CSS's names for a size of type.
inline QString gridOf(const QList<Report::Line>& lines, qsizetype columns, const char* size) {
    QString html = "<table width='100%' cellspacing='0' cellpadding='3'><tr>";
    for (qsizetype i = 0; i < (lines.size() + columns - 1) / columns * columns; ++i) {
        const Report::Line line = lines.value(i);
        html += QString(i > 0 && i % columns == 0 ? "</tr><tr>" : "") +
                QString("<td valign='bottom' width='%1%'>").arg(100 / columns) +
                theme::coloured(theme::dim, line.label) +
                QString("<br><b style='font-size:%1'>").arg(size) + line.value.toHtmlEscaped() +
                "</b></td>";
    }
    return html + "</tr></table>";
}

/// A grid of large values where they are a few short numbers, and otherwise a table.
inline QString tilesOf(const QList<Report::Line>& lines, qsizetype columns) {
    constexpr qsizetype mostRows = 3;
    constexpr qsizetype longest = 10;
    const auto fits = [](const Report::Line& line) {
        return line.other.isEmpty() && line.value.size() <= longest &&
               std::ranges::none_of(line.value, [](QChar sign) { return sign.isLetter(); });
    };
    return lines.size() <= mostRows * columns && std::ranges::all_of(lines, fits)
               ? gridOf(lines, columns, "x-large")
               : tableOf(lines);
}

} // namespace rightwell
