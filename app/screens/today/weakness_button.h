#pragma once

#include "learning/lesson.h"
#include "teaching/weaknesses.h"
#include "view.h"

#include <QPushButton>

namespace rightwell {

/// A habit as a card: a picture of its costliest example, its cost and trend, and its rule.
class WeaknessButton : public QPushButton {
    Q_OBJECT

public:
    WeaknessButton();
    void setWeakness(const Weakness& weakness, const QString& rule,
                     const std::optional<View>& picture);
    /// In place of a habit, while none is known. The rule is that of the lesson's habit.
    void setLesson(const Lesson& lesson, bool hasRule);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int heightOfName(const QRect& room) const;
    int heightOfWords(const QRect& room) const;

    QString m_points;
    QString m_change;
    bool m_hasFallen = false;
    QString m_rule;
    std::optional<View> m_picture;
    Points m_trend;
};

} // namespace rightwell
