#pragma once

#include "learning/lesson.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

namespace rightwell {

class Controls;

/// One piece being steered, again and again. With the buttons it is slowed down, and shows them and
/// DAS's charge on each frame.
class HandlingCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HandlingCard)

public:
    enum class Lanes : std::uint8_t { None, Buttons, ButtonsAndCharge };
    /// The charge is shown only where it matters.
    static Lanes lanesFor(Lesson::Technique technique, const Task& task);

    struct Content {
        QString name;
        Task task;
        Steered steered;
        Lanes lanes = Lanes::None;
        bool isAnimated = true;
        int frames = 0; ///< That the lanes are wide, so that two cards compare. 0 for its own.
    };

    /// The lanes name the turn buttons as the player has them.
    explicit HandlingCard(const Controls& controls);
    void setContent(Content content);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { m_timer.stop(); }

private:
    int frames() const { return std::max(m_content.frames, int(m_content.steered.frames.size())); }
    int frame() const;
    std::vector<int> framesInLanes() const;
    void paintLanes(QPainter& painter, const QRect& box) const;

    const Controls& m_controls;
    Content m_content;
    double m_played = 0; ///< In frames.
    QTimer m_timer;
};

} // namespace rightwell
