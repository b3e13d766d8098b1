#pragma once

#include "review/study.h"

#include <QTreeWidget>

namespace rightwell {

/// Placements of one piece, each with its loss, its difficulty and what the next piece then does.
class ChoiceTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QString rank;
        coach::Choice choice;
    };

    ChoiceTable();
    void setRows(const QList<Row>& rows, Piece next);

    /// "columns 3–5, tuck, burns 1".
    static QString nameOf(const PieceCells& cells, coach::Manoeuvre manoeuvre, int cleared);
    static QString difficultyOf(const coach::Choice& choice);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace rightwell
