#pragma once

#include "screens/history/table_model.h"
#include "storage/history.h"

class QLabel;

namespace rightwell {

class Controls;

/// One qualifier's result and games, above a table of all the qualifiers.
class QualifierPage : public QWidget {
    Q_OBJECT

public:
    QualifierPage(History& history, const Controls& controls);

    /// The columns for a table of qualifiers. `qualifiers` must outlive them.
    static QList<Column> columnsOf(const std::vector<Qualifier>& qualifiers);
    void open(std::int64_t startedAt);

signals:
    void gameOpened(qint64 id);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Column> gameColumns() const;
    void refresh();
    QString deadTimeText() const;

    History& m_history;
    std::int64_t m_startedAt = 0;
    Logbook m_logbook; ///< Keeps alive the games that the rows point to.
    std::vector<Qualifier> m_all;
    Qualifier m_shown;
    QLabel* m_title;
    QLabel* m_details;
    Table* m_games;
    Table* m_others;
};

} // namespace rightwell
