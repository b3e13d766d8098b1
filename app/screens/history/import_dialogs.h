#pragma once

#include "screens/history/list_dialog.h"
#include "settings/settings.h"
#include "storage/import_log.h"

namespace rightwell {

/// The dialogs before an import, or before undoing one. The work itself runs in `Transfers`.
class ImportDialogs : public QObject {
    Q_OBJECT

public:
    ImportDialogs(History& history, Settings& settings, QWidget* window);

    void askForFiles();
    void askForFolder();
    void askToWatchFolder();
    void pasteScores();
    void askForBest();
    void askToUndo();
    const QString& watchedFolder() const { return m_settings.watchedFolder; }
    void stopWatching() { m_settings.watchedFolder.clear(); }

    /// Shows each list of scores among them, asks whose the other games are, and imports them all.
    void import(const QStringList& paths);

signals:
    void said(const QString& message);

private:
    struct Sorted {
        QList<ListDialog::Given> lists;
        QStringList others;
        QStringList refused;
    };
    static Sorted sorted(const QStringList& paths, nes::Region region);
    void goThrough(Sorted waiting);
    void askWhose(const QStringList& paths);
    void store(std::shared_ptr<const ScoreList> list, const QString& path, const QString& name,
               std::optional<bool> mine);
    void offerUndo(const std::vector<PastImport>& imports);
    nes::Region region() const { return m_settings.regionOr(m_history.contents().usualRegion); }

    History& m_history;
    Settings& m_settings;
    QWidget* m_window;
};

} // namespace rightwell
