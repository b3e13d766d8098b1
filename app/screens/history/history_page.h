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
class TransferDialogs;

/// The stored games: charts, sessions, a table and records, under one filter bar.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(Services& services);

    TransferDialogs& transfers() { return *m_transfers; }

signals:
    void gameOpened(qint64 id);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEmptyView();
    QWidget* makeFullView();
    QWidget* makeFileButton();
    /// Whether Up has nowhere to go inside this view.
    bool isAtTop(const QObject* view) const;
    void contentsChanged();
    void refresh();
    QString whyEmpty() const;
    /// The table whose games the buttons act on; none on the other tabs.
    GamesTable* shownTable() const;
    void editSelected();
    void askToDeleteSelected();
    void deleteGames(const std::vector<std::string>& fingerprints);
    void undoDelete();

    Services& m_services;
    TransferDialogs* m_transfers;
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
    std::vector<std::vector<std::string>> m_deleted; ///< The fingerprints of each deletion.
    bool m_stale = true;
};

} // namespace rightwell
