#pragma once

#include "screens/history/history_plots.h"

#include <QScrollArea>

class QLabel;

namespace rightwell {

class Chart;

/// History's Overview tab: a few headline figures above the charts.
class Overview : public QScrollArea {
    Q_OBJECT

public:
    Overview();
    void setSelection(const Selection& selection, const std::vector<QualifierTerms>& qualifiers);

signals:
    void gameOpened(qint64 id);

private:
    void setHeadlines(const Selection& selection);

    std::array<QLabel*, 4> m_headlines{};
    std::vector<Chart*> m_charts;
};

} // namespace rightwell
