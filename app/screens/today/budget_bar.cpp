#include "screens/today/budget_bar.h"

#include "text/coach_words.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QBoxLayout>

namespace rightwell {
namespace {

constexpr std::array budgetColours{theme::behind, theme::accent, theme::ahead};

} // namespace

BudgetBar::BudgetBar() : m_heading(theme::label({}, "caps")), m_bar(new QHBoxLayout) {
    auto* names = new QHBoxLayout;
    for (std::size_t part = 0; part < m_names.size(); ++part) {
        auto* stretch = new QFrame;
        stretch->setStyleSheet("min-height: 0.7em; border-radius: 3px; background: " +
                               budgetColours[part].name());
        m_bar->addWidget(stretch);
        names->addWidget(m_names[part] = theme::richLabel(), 1, Qt::AlignTop);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_heading);
    layout->addLayout(m_bar);
    layout->addLayout(names);
    hide();
}

void BudgetBar::setBudget(const std::optional<Budget>& budget) {
    setVisible(budget.has_value());
    if (!budget)
        return;
    const auto points = CoachWords::roughly;
    m_heading->setText(
        tr("Your usual %1 is %2 short").arg(Words::number(budget->usual), points(budget->gap())));
    const std::array costs{budget->dyingEarly, budget->burnsBefore, budget->burnsAfter};
    const std::array names{tr("Dying early"), tr("Burns before the transition"),
                           tr("Burns after it")};
    for (int part = 0; part < std::ssize(costs); ++part) {
        m_bar->setStretch(part,
                          1 + int(1000 * costs[part] / std::max<std::int64_t>(budget->gap(), 1)));
        m_names[part]->setText(theme::coloured(budgetColours[part], QStringLiteral("■")) + " <b>" +
                               points(costs[part]) + "</b><br>" +
                               theme::coloured(theme::dim, names[part]));
    }
}

} // namespace rightwell
