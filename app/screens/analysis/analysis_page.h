#pragma once

#include "devices/controls.h"
#include "screens/analysis/analysis.h"
#include "screens/analysis/choice_table.h"

class QLabel;
class QPushButton;

namespace rightwell {

class AnalysisBoard;
class ButtonLanes;

/// One position with the coach's best placements. The player can place any move, see it graded and
/// go on. As a quiz, it goes through several positions, and shows each answer only after a try.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    /// Hears of the first try at a quiz's position, and gives a sentence to add.
    using Tried = std::function<QString(int position, bool playedWell)>;

    AnalysisPage(const Settings& settings, Controls& controls);

    void open(const coach::Study& study, coach::Hands hands);
    /// `studies` is not empty.
    void openQuiz(std::vector<coach::Study> studies, coach::Hands hands, Tried tried = {});

signals:
    void opened();
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// How far the player is with a quiz's position.
    enum class Step : std::uint8_t { Free, Asking, Answered };

    void arrange();
    void begin(const coach::Study& study, coach::Hands hands, Step step);
    void confirm();
    void answer();
    void nextPosition();
    void undo();
    void changeHands();
    void chooseRow(int direction);
    /// After the position or the hands have changed.
    void refresh();
    /// After the held piece has moved.
    void refreshHeld();
    QString hints() const;

    const Settings& m_settings;
    const Controls& m_controls;
    std::optional<Analysis> m_analysis;
    coach::Hands m_ownHands;
    std::vector<coach::Study> m_quiz;
    int m_position = 0;
    int m_found = 0;
    Step m_step = Step::Free;
    Tried m_tried;
    std::optional<nes::Position> m_try;
    QList<ChoiceTable::Row> m_rows;

    AnalysisBoard* m_board;
    QLabel* m_title;
    QLabel* m_remark;
    ChoiceTable* m_table;
    QLabel* m_legend;
    ButtonLanes* m_lanes;
    QLabel* m_hints;
    QPushButton* m_confirm = nullptr;
    QPushButton* m_undo = nullptr;
    QPushButton* m_hands = nullptr;
};

} // namespace rightwell
