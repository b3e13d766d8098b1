#pragma once

#include "teaching/weaknesses.h"

#include <QPushButton>

namespace rightwell {

/// A weakness with a bar for its cost.
class WeaknessButton : public QPushButton {
    Q_OBJECT

public:
    WeaknessButton();
    /// `costliest` is the cost in points that fills the bar.
    void setWeakness(const Weakness& weakness, const QString& rule);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_points;
    QString m_change;
    bool m_hasFallen = false;
    QString m_rule;
};

} // namespace rightwell
