#pragma once

#include "modes/play_display.h"

#include <QWidget>

class QLabel;

namespace rightwell {

class Controls;
class EndingView;
class ResultButtons;

/// Shows a verdict beside the board, with what the player can do next.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(const Controls& controls);
    void setResult(const Result& result);
    /// For a result that is new: plays its ending, and gives its usual button the focus.
    void begin(const Result& result, bool isAnimated);
    ResultButtons& buttons() { return *m_buttons; }

private:
    QLabel* m_title;
    QLabel* m_praise;
    EndingView* m_ending;
    QLabel* m_endingName;
    QLabel* m_lines;
    QLabel* m_lesson;
    QLabel* m_session;
    ResultButtons* m_buttons;
};

} // namespace rightwell
