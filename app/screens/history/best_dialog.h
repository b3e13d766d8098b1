#pragma once

#include <QDialog>

class QDateEdit;
class QSpinBox;

namespace rightwell {

/// Asks for a personal best that was set somewhere else.
class BestDialog : public QDialog {
    Q_OBJECT

public:
    explicit BestDialog(QWidget* parent);
    /// The game, as a list of scores with one row.
    QString asList() const;

private:
    QSpinBox* m_score;
    QSpinBox* m_level;
    QSpinBox* m_lines;
    QDateEdit* m_date;
};

} // namespace rightwell
