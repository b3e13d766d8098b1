#include "screens/history/best_dialog.h"

#include "nes/levels.h"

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
    form->addRow(buttons);
    m_score->setFocus();
    m_score->selectAll();
    connect(m_score, &QSpinBox::valueChanged, this,
            [buttons](int score) { buttons->button(QDialogButtonBox::Ok)->setEnabled(score > 0); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString BestDialog::asList() const {
    return QString("score,start level,lines,date\n%1,%2,%3,%4")
        .arg(m_score->value())
        .arg(m_level->value())
        .arg(m_lines->value())
        .arg(m_date->date().toString(Qt::ISODate));
}

} // namespace rightwell
