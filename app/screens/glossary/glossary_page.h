#pragma once

#include "devices/controls.h"

#include <QWidget>

class QTableWidget;

namespace rightwell {

/// The game's words, and how the three rule sets differ.
class GlossaryPage : public QWidget {
    Q_OBJECT

public:
    explicit GlossaryPage(const Controls& controls);
    /// `term` is a place in `Glossary::terms`.
    void showTerm(int term);

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTableWidget* m_words;
};

} // namespace rightwell
