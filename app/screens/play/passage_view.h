#pragma once

#include "modes/play_display.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class ResultButtons;
class Sketch;

/// The debrief of a lost game, which takes the whole screen: the turning piece on a large board,
/// the passage from there to the end, and a rule for next time.
class PassageView : public QWidget {
    Q_OBJECT

public:
    PassageView();
    /// False for a result with no passage, and for one that has something to celebrate.
    static bool suits(const Result& result);
    void setResult(const Result& result, bool isAnimated);
    void setHints(const QString& hints);
    ResultButtons& buttons() { return *m_buttons; }

private:
    class StepCard;

    static QString setSoFar(const std::vector<std::optional<bool>>& set);

    Sketch* m_board;
    QLabel* m_legend;
    QLabel* m_ending;
    QLabel* m_headline;
    QLabel* m_sentence;
    std::array<StepCard*, 4> m_steps{};
    QWidget* m_nextTime;
    QLabel* m_rule;
    QLabel* m_lesson;
    QLabel* m_session;
    QLabel* m_hints;
    ResultButtons* m_buttons;
};

} // namespace rightwell
