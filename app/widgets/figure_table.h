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

} // namespace rightwell
