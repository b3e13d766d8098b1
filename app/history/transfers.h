#pragma once

#include "storage/export.h"
#include "storage/history.h"
#include "storage/import.h"

class QWidget;

namespace rightwell {

/// Import, export, back-up and restore from the window. They have a thread and a connection of
/// their own, so that a long one never keeps a played game waiting.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(History& history, QWidget* window);
    ~Transfers() override;

    // Each of these first asks the player for a file or a folder.
    void askToImportFiles();
    void askToImportFolder();
    void askToExport(TableFormat format);
    void askToBackUp();
    void askToRestore();

    /// Asks whose games they are, and imports them with progress and a way to cancel.
    void import(const QStringList& paths);

signals:
    /// How it went, for the player.
    void finished(const QString& message);

private:
    void run(std::function<QString(Database&)> job);
    void startImport(const QStringList& paths, bool mine);
    QString askWhereToSave(const QString& title, const QString& suffix);

    History& m_history;
    QWidget* m_window;
    std::atomic<bool> m_cancelled = false;
    Worker m_worker;
};

} // namespace rightwell
