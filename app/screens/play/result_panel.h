#pragma once

#include "modes/verdict.h"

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
    enum class Choices : std::uint8_t { None, AfterGame, AfterPosition, AfterQualifier };

    ResultPanel();
    void setVerdict(const Verdict& verdict, Choices choices);

signals:
    void retry();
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
    QLabel* m_session;
    QPushButton* m_retry;
    QPushButton* m_review;
    QPushButton* m_back;
};

} // namespace rightwell
