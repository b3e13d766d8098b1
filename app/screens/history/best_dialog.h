#pragma once

#include "files/typed_best.h"

#include <QDialog>

class QDateEdit;
class QSpinBox;

namespace rightwell {

/// Asks for a personal best that was set somewhere else.
class BestDialog : public QDialog {
    Q_OBJECT

public:
    explicit BestDialog(QWidget* parent);
    TypedBest best() const;

private:
    QSpinBox* m_score;
    QSpinBox* m_level;
    QSpinBox* m_lines;
    QDateEdit* m_date;
};

} // namespace rightwell
