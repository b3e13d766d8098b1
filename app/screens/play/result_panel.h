#pragma once

#include "modes/play_display.h"

#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace rightwell {

/// Shows a verdict beside the board, with what the player can do next.
class ResultPanel : public QFrame {
    Q_OBJECT

public:
    ResultPanel();
    /// A result whose `again` is empty has no buttons, unless `backIsDefault` is set.
    void setResult(const Result& result);
    /// For a result that is new: plays its ending, and gives its usual button the focus.
    void begin(const Result& result);

signals:
    void retry();
    /// One of the result's other choices.
    void chosen(int index);
    void review();
    void back();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class EndingView;

    QLabel* m_title;
    QLabel* m_praise;
    EndingView* m_ending;
    QLabel* m_endingName;
    QLabel* m_lines;
    QLabel* m_lesson;
    QLabel* m_session;
    QPushButton* m_retry;
    std::array<QPushButton*, 2> m_choices{};
    QPushButton* m_review;
    QPushButton* m_back;
};

} // namespace rightwell
