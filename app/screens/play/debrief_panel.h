#pragma once

#include "modes/debrief_card.h"
#include "settings/settings.h"

#include <QFrame>

class QLabel;

namespace rightwell {

/// Shows why a game ended. It has no buttons: the result panel has them all.
class DebriefPanel : public QFrame {
    Q_OBJECT

public:
    explicit DebriefPanel(const Settings& settings);
    void setCard(const DebriefCard& card);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Phases;

    void drawBoard();

    const Settings& m_settings;
    DebriefCard m_card;
    QLabel* m_title;
    QLabel* m_sentence;
    QLabel* m_board;
    QLabel* m_lesson;
    QLabel* m_howOften;
    Phases* m_phases;
};

} // namespace rightwell
