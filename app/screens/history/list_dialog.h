#pragma once

#include "storage/history.h"
#include "storage/list_plan.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QTabWidget;

namespace rightwell {

class Table;

/// Shows what a list of scores will put into the history, and lets the player correct how it is
/// read.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    struct Given {
        Sheets sheets;
        QString path; ///< Empty for a list that was pasted.
        QString name;
        ListChoices choices;
    };
    ListDialog(History& history, Given given, QWidget* parent);

    /// As it is shown. Null until it has been read.
    std::shared_ptr<const ScoreList> list() const { return m_list; }
    bool isMine() const;

private:
    struct Reading {
        std::shared_ptr<const ScoreList> list;
        ListPlan plan;
        std::vector<LoggedGame> removed;
    };

    QWidget* makeChoices();
    void makeTables();
    void read();
    void present(Reading reading);
    void offerColumns();
    QString summary() const;

    History& m_history;
    Given m_given;
    LatestJob m_reading;
    std::shared_ptr<const ScoreList> m_list;
    ListPlan m_plan;
    std::vector<LoggedGame> m_removed;

    QFormLayout* m_columns;
    QFormLayout* m_others;
    QComboBox* m_player;
    QComboBox* m_level;
    QComboBox* m_region;
    QComboBox* m_owner;
    QTabWidget* m_tabs;
    Table* m_games;
    Table* m_leftOut;
    Table* m_replaced;
    QLabel* m_summary;
    QPushButton* m_import;
};

} // namespace rightwell
