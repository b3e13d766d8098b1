#pragma once

#include "text/today_words.h"
#include "widgets/theme.h"

namespace rightwell {

/// A routine's steps as rich text. The first `done` are ticked off, and `marked` stands out.
inline QString stepTable(const Routine& routine, std::size_t done,
                         std::optional<std::size_t> marked = {}) {
    QString html = "<table cellspacing='0' cellpadding='3'>";
    for (std::size_t index = 0; index < routine.steps.size(); ++index) {
        const RoutineStep& step = routine.steps[index];
        const QColor colour = index == marked ? theme::accent
                              : index < done  ? theme::dim
                                              : theme::text;
        html += "<tr><td align='right' style='white-space:pre'>" +
                theme::coloured(theme::dim, (index < done ? QStringLiteral("✓")
                                                          : TodayWords::minutes(step.minutes)) +
                                                ' ') +
                "</td><td>" + theme::coloured(colour, TodayWords::of(step)) + "</td></tr>";
    }
    return html + "</table>";
}

} // namespace rightwell
