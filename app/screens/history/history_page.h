#pragma once

#include "storage/history.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;
class QUndoStack;

namespace rightwell {

class FilterBar;
class GamesTable;
class Overview;
class RecordsView;
class SessionsView;
class ImportDialogs;
class TransferDialogs;

/// The stored games: charts, sessions, a table and records, under one filter bar.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    HistoryPage(History& history, ImportDialogs& imports, TransferDialogs& transfers);

signals:
    void gameOpened(qint64 id);
    void said(const QString& message);
    void qualifierOpened(qint64 startedAt);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEmptyView();
    QWidget* makeFullView();
    QWidget* makeFileButton();
    QWidget* makeCorner();
    /// Whether Up has nowhere to go inside this view.
    bool isAtTop(const QObject* view) const;
    /// Says whether the key was one that moves.
    bool moveAlongBottomRow(const QWidget& from, int key);
    void contentsChanged();
    void refresh();
    QString whyEmpty() const;
    /// The table whose games the buttons act on; none on the other tabs.
    GamesTable* shownTable() const;
    void editSelected();
    void askToDeleteSelected();
    void deleteGames(const std::vector<std::string>& fingerprints);

    History& m_history;
    TransferDialogs* m_transfers;
    ImportDialogs* m_imports;
    FilterBar* m_filter;
    QPushButton* m_filterButton;
    QTabWidget* m_tabs;
    Overview* m_overview;
    SessionsView* m_sessions;
    GamesTable* m_games;
    RecordsView* m_records;
    QWidget* m_gameButtons;
    QPushButton* m_share;
    QUndoStack* m_deletions;
    QLabel* m_noMatch;
    QLabel* m_emptyText;
    QList<QWidget*> m_bottomRow;
    QWidget* m_empty;
    QWidget* m_full;
    bool m_stale = true;
};

} // namespace rightwell
