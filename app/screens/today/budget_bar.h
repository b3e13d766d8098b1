#pragma once

#include "teaching/budget.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace rightwell {

/// The gap to the goal as a bar of three parts, each with its points.
class BudgetBar : public QWidget {
    Q_OBJECT

public:
    BudgetBar();
    /// Without a budget, it hides.
    void setBudget(const std::optional<Budget>& budget);

private:
    QLabel* m_heading;
    QHBoxLayout* m_bar;
    std::array<QLabel*, 3> m_names{};
};

} // namespace rightwell
