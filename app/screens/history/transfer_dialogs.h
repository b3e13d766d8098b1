#pragma once

#include "settings/settings.h"
#include "storage/export.h"
#include "storage/history.h"
#include "storage/import.h"

#include <QPointer>

class QProgressDialog;
class QWidget;

namespace rightwell {

/// The questions before an import, export, backup, restore or rescue, and its progress.
class TransferDialogs : public QObject {
    Q_OBJECT

public:
    TransferDialogs(History& history, Settings& settings, QWidget* window);

    // Each of these first asks the player for a file or a folder.
    void askToImportFiles();
    void askToImportFolder();
    void askToExport(TableFormat format);
    void askToBackUp();
    void askToRestore();
    void askToWatchFolder();

    void pasteScores();
    void askForBest();
    const QString& watchedFolder() const { return m_settings.watchedFolder; }
    void stopWatching() { m_settings.watchedFolder.clear(); }

    /// Asks whose games they are, and imports them.
    void import(const QStringList& paths);
    void askToRescue();

signals:
    /// How it went, for the player.
    void finished(const QString& message);
    /// The player wants the settings of a backup that has been restored.
    void settingsRestored(const rightwell::Settings& settings);

private:
    static QString withRemarks(const QString& summary, const QStringList& remarks);
    void importScores(const QString& list, const QString& name);
    void showProgress(const QString& title, int done, int total);
    void finish(const Transfers::Outcome& outcome);
    void offerSettings(const QByteArray& backedUp);
    QString askWhereToSave(const QString& title, const QString& suffix);

    History& m_history;
    Settings& m_settings;
    QWidget* m_window;
    QPointer<QProgressDialog> m_progress;
};

} // namespace rightwell
