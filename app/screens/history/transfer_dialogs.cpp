#include "screens/history/transfer_dialogs.h"

#include "screens/history/transfer_messages.h"
#include "storage/backup.h"
#include "storage/rescue.h"
#include "widgets/file_dialogs.h"

#include <QDate>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>

namespace rightwell {

TransferDialogs::TransferDialogs(History& history, Settings& settings, QWidget* window)
    : QObject(window), m_history(history), m_settings(settings), m_window(window) {
    connect(&history.transfers(), &Transfers::progressed, this, &TransferDialogs::showProgress);
    connect(&history.transfers(), &Transfers::finished, this, &TransferDialogs::finish);
}

void TransferDialogs::showProgress(const QString& title, int done, int total) {
    if (!m_history.transfers().isRunning() || title.isEmpty())
        return;
    if (!m_progress) {
        m_progress = new QProgressDialog(title, tr("Cancel"), 0, 0, m_window);
        m_progress->setMinimumDuration(300);
        m_progress->setValue(0);
        connect(m_progress, &QProgressDialog::canceled, &m_history.transfers(), &Transfers::cancel);
    }
    if (m_progress->wasCanceled())
        return;
    m_progress->setLabelText(title);
    m_progress->setMaximum(total);
    m_progress->setValue(done);
}

void TransferDialogs::finish(const Transfers::Outcome& outcome) {
    delete m_progress;
    if (!outcome.message.isEmpty())
        emit finished(outcome.message);
    if (!outcome.settings.isEmpty())
        offerSettings(outcome.settings);
}

QString TransferDialogs::askWhereToSave(const QString& title, const QString& suffix) {
    const QString name = "rightwell-" + QDate::currentDate().toString(Qt::ISODate) + '.' + suffix;
    QString path = file_dialogs::fileToSave(m_window, title, name);
    if (!QFileInfo::exists(path) || QFileInfo(path) != QFileInfo(m_history.path()))
        return path;
    emit finished(tr("That is the history itself. Choose another name."));
    return {};
}

void TransferDialogs::askToExport(TableFormat format) {
    const QString target =
        askWhereToSave(tr("Export the history"), format == TableFormat::Csv ? "csv" : "json");
    if (target.isEmpty())
        return;
    const auto job = [format, target, path = m_history.path()](const Progress& progress) {
        QStringList problems;
        if (!exportTable(*openReadable(path, problems), format, target, progress))
            return Transfers::Outcome{tr("The export was cancelled, and no file was written.")};
        return Transfers::Outcome{TransferMessages::withRemarks(
            tr("The history was exported to %1.").arg(target), problems)};
    };
    m_history.transfers().start(tr("Exporting the history…"), job);
}

void TransferDialogs::askToBackUp() {
    const QString target = askWhereToSave(tr("Back up the history"), "db");
    if (target.isEmpty())
        return;
    const auto job = [target, settings = m_settings, path = m_history.path()](const Progress&) {
        // The settings as they are now, which their own file may lack.
        const QTemporaryDir folder;
        settings.save(folder.filePath("settings.ini"));
        const QStringList problems =
            backUp(path, folder.filePath("settings.ini"), target, IfExists::Replace);
        return Transfers::Outcome{TransferMessages::withRemarks(
            tr("The history and the settings were backed up to %1.").arg(target), problems)};
    };
    m_history.transfers().start(tr("Backing up…"), job);
}

void TransferDialogs::askToRestore() {
    const QString backup =
        file_dialogs::fileToOpen(m_window, tr("Restore: add a backup's games to the history"),
                                 tr("Histories (*.db *.backup);;All files (*)"));
    if (backup.isEmpty())
        return;
    const auto job = [backup, path = m_history.path()](const Progress&) {
        Database database(path);
        const Restored restored = restore(database, backup);
        return Transfers::Outcome{
            TransferMessages::withRemarks(restored.summary(), restored.problems),
            restored.settings};
    };
    m_history.transfers().start(tr("Restoring…"), job);
}

void TransferDialogs::offerSettings(const QByteArray& backedUp) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("settings.ini");
    m_settings.save(file);
    const Settings present = Settings::load(file);
    try {
        restoreSettings(backedUp, file, IfExists::Replace);
    } catch (const StorageError& error) {
        emit finished(error.message());
        return;
    }
    const Settings restored = Settings::load(file);
    if (restored == present)
        return;
    const QString effect =
        tr("Its keys, pad bindings, drill options and editor slots would replace yours.") + ' ' +
        Settings::foreignKeysNotice(file);
    QMessageBox* box = TransferMessages::question(
        m_window, tr("Restore a backup"), tr("Use the backup's settings too?"), effect.trimmed());
    box->button(QMessageBox::Cancel)->setText(tr("&Keep mine"));
    connect(box->addButton(tr("&Use the backup's"), QMessageBox::AcceptRole), &QPushButton::clicked,
            this, [this, restored] { emit settingsRestored(restored); });
    box->open();
}

void TransferDialogs::askToRescue() {
    QMessageBox* box = TransferMessages::question(
        m_window, tr("Rescue the history"), tr("Make a new history of all that can be read?"),
        tr("The damaged file is kept beside it, and the games that cannot be read are named."));
    const auto job = [path = m_history.path()](const Progress&) {
        const Rescued rescued = rescue(path);
        if (rescued.lost.size() <= TransferMessages::mostRemarksShown)
            return Transfers::Outcome{
                TransferMessages::withRemarks(rescued.summary(), rescued.lost)};
        // Unlike an import, a rescue cannot be run again to see the rest.
        const QString list = rescued.damagedFile + ".txt";
        writeFile(list, QString(rescued.lost.join('\n') + '\n').toUtf8());
        return Transfers::Outcome{rescued.summary() + ' ' +
                                  tr("What could not be read is listed in %1.").arg(list)};
    };
    connect(box->addButton(tr("&Rescue"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, job] { m_history.transfers().start(tr("Rescuing games…"), job); });
    box->open();
}

} // namespace rightwell
