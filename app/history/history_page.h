#pragma once

#include "shell/services.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;

namespace rightwell {

class FilterBar;
class GamesTable;
class Overview;
class RecordsView;
class SessionsView;
class Transfers;

/// The stored games: charts, sessions, a table and records, under one filter bar.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(Services& services);

    Transfers& transfers() { return *m_transfers; }

signals:
    void gameOpened(qint64 id);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEmptyView();
    QWidget* makeFullView();
    QWidget* makeFileButton();
    void contentsChanged();
    void refresh();
    QString whyEmpty() const;
    /// The table whose games the buttons act on; none on the other tabs.
    GamesTable* shownTable() const;
    void editSelected();
    void deleteSelected();
    void undoDelete();

    Services& m_services;
    Transfers* m_transfers;
    FilterBar* m_filter;
    QTabWidget* m_tabs;
    Overview* m_overview;
    SessionsView* m_sessions;
    GamesTable* m_games;
    RecordsView* m_records;
    QWidget* m_gameButtons;
    QPushButton* m_undo;
    QLabel* m_noMatch;
    QLabel* m_emptyText;
    QWidget* m_empty;
    QWidget* m_full;
    std::vector<std::vector<std::int64_t>> m_deleted;
    bool m_stale = true;
    bool m_inTrouble = false;
};

} // namespace rightwell
