#include "screens/history/best_dialog.h"

#include "nes/levels.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QDateEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace rightwell {

BestDialog::BestDialog(QWidget* parent)
    : QDialog(parent), m_score(new QSpinBox), m_level(new QSpinBox), m_lines(new QSpinBox),
      m_date(new QDateEdit(QDate::currentDate())) {
    setWindowTitle(tr("Type in a best"));
    m_score->setRange(0, 99'999'999);
    m_score->setSingleStep(10'000);
    m_score->setGroupSeparatorShown(true);
    m_level->setRange(0, nes::highestLevel);
    m_level->setValue(18);
    m_lines->setRange(0, 9999);
    m_lines->setSpecialValueText(tr("not known"));
    m_date->setDateRange({1989, 1, 1}, QDate::currentDate());
    m_date->setCalendarPopup(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Score"), m_score);
    form->addRow(tr("Start level"), m_level);
    form->addRow(tr("Lines"), m_lines);
    form->addRow(tr("Date"), m_date);
    QLabel* refusal = theme::label({}, "hint");
    form->addRow(refusal);
    form->addRow(buttons);
    m_score->setFocus();
    m_score->selectAll();
    const auto check = [this, buttons, refusal] {
        const ScoreList list = best().asList(nes::Region::Ntsc);
        const bool isPossible = list.leftOut().empty() || m_score->value() == 0;
        refusal->setText(
            isPossible ? QString()
                       : tr("That cannot be: %1.").arg(Words::of(list.leftOut().front().reason)));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isPossible && m_score->value() > 0);
    };
    for (const QSpinBox* box : {m_score, m_level, m_lines})
        connect(box, &QSpinBox::valueChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

TypedBest BestDialog::best() const {
    return {m_score->value(), m_level->value(), m_lines->value(), m_date->date()};
}

} // namespace rightwell
