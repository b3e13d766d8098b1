#pragma once

#include "learning/lesson.h"
#include "modes/play_display.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rightwell {

class Controls;
class EndingView;
class ResultButtons;
class Sketch;

/// The debrief, which takes the whole screen: the piece to learn from on a large board, the passage
/// from there to the end of a lost game or the celebration of a good one, and a rule for next time.
class DebriefView : public QWidget {
    Q_OBJECT

public:
    explicit DebriefView(const Controls& controls);
    /// False until the coach has answered, and for a game that it cannot grade.
    static bool suits(const Result& result);
    void setResult(const Result& result, bool isAnimated);
    ResultButtons& buttons() { return *m_buttons; }

signals:
    void lessonWanted(const rightwell::Lesson& lesson);

private:
    class StepCard;
    class FiguresCard;

    void setStrip(const Result& result, bool isAnimated);
    static QString setSoFar(const std::vector<std::optional<bool>>& set);

    Sketch* m_board;
    QLabel* m_legend;
    QLabel* m_ending;
    QLabel* m_headline;
    QLabel* m_praise;
    QLabel* m_sentence;
    std::array<StepCard*, 4> m_steps{};
    EndingView* m_celebration;
    FiguresCard* m_figures;
    QWidget* m_nextTime;
    QLabel* m_rule;
    QLabel* m_lesson;
    QPushButton* m_toLesson;
    Habit m_habit = Habit::None;
    QLabel* m_session;
    ResultButtons* m_buttons;
};

} // namespace rightwell
