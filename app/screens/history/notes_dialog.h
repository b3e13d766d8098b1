#pragma once

#include "logbook/logbook.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDateTimeEdit;
class QLineEdit;
class QPlainTextEdit;

namespace rightwell {

/// Edits a game's tags and note, and an imported one's owner and date, and a recording's region.
/// For several games at once it adds tags.
class NotesDialog : public QDialog {
    Q_OBJECT

public:
    NotesDialog(std::vector<Entry> entries, QWidget* parent);

    std::vector<Entry> edited() const;

private:
    std::vector<Entry> m_entries;
    QLineEdit* m_tags;
    QPlainTextEdit* m_note = nullptr;
    QCheckBox* m_mine = nullptr;
    QComboBox* m_region = nullptr;
    QDateTimeEdit* m_date = nullptr;
};

} // namespace rightwell
