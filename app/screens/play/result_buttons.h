#pragma once

#include "modes/play_display.h"

#include <QBoxLayout>
#include <QWidget>

class QPushButton;

namespace rightwell {

/// What the player can do after a result.
class ResultButtons : public QWidget {
    Q_OBJECT

public:
    explicit ResultButtons(QBoxLayout::Direction direction);
    /// A result whose `again` is empty has no buttons, unless `backIsDefault` is set.
    void setResult(const Result& result);
    void focusUsual(const Result& result);
    /// Gives the focus to the button that has it in `other`.
    void focusLike(const ResultButtons& other);

signals:
    void retry();
    /// One of the result's other choices.
    void chosen(int index);
    void review();
    void back();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* m_retry;
    std::array<QPushButton*, 2> m_choices;
    QPushButton* m_review;
    QPushButton* m_back;
    QList<QPushButton*> m_all;
};

} // namespace rightwell
