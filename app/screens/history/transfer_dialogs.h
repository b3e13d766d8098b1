#pragma once

#include "settings/settings.h"
#include "storage/export.h"
#include "storage/history.h"

#include <QPointer>

class QProgressDialog;
class QWidget;

namespace rightwell {

/// The questions before an export, backup, restore or rescue, and the progress of any transfer.
class TransferDialogs : public QObject {
    Q_OBJECT

public:
    TransferDialogs(History& history, Settings& settings, QWidget* window);

    // Each of these first asks the player for a file or a folder.
    void askToExport(TableFormat format);
    void askToBackUp();
    void askToRestore();

    void askToRescue();

signals:
    /// How it went, for the player.
    void finished(const QString& message);
    /// The player wants the settings of a backup that has been restored.
    void settingsRestored(const rightwell::Settings& settings);

private:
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
