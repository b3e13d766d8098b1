#pragma once

#include "modes/play_display.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class Controls;
class HandlingCard;
class OutcomeCard;
class ResultButtons;

/// After a try at a lesson's position or a puzzle: what to say of it, and two boards.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(const Controls& controls);
    void setResult(const Result& result, const TaskComparison& comparison, bool isAnimated);
    ResultButtons& buttons() { return *m_buttons; }

private:
    void showOutcomes(const TaskComparison& comparison);

    QLabel* m_lead;
    QLabel* m_title;
    QLabel* m_sentence;
    QLabel* m_legend;
    std::array<OutcomeCard*, 2> m_outcomes;
    std::array<HandlingCard*, 2> m_handlings;
    QWidget* m_ofTheHead;
    QWidget* m_ofTheHands;
    ResultButtons* m_buttons;
};

} // namespace rightwell
